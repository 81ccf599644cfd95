// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/**
 * May be null: query, embedding, type, scope, limit.
 * @param limit 25 unless given.
 */
@JsonDeserialize(builder = RetrieveBody.Builder.class)
public record RetrieveBody(
    Mode mode, String query, List<Double> embedding, String type, FactScope scope, Long limit,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Mode extends WireEnum {
    public static final Mode LIST = new Mode("list");
    public static final Mode KEYWORD = new Mode("keyword");
    public static final Mode SEMANTIC = new Mode("semantic");
    public static final Mode BOTH = new Mode("both");

    private static final List<Mode> known = List.of(LIST, KEYWORD, SEMANTIC, BOTH);

    private Mode(String value) { super(value); }
    public static List<Mode> values() { return known; }
    @JsonCreator
    public static Mode of(String value) { return find(known, value, Mode::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Mode mode;
    private String query;
    private List<Double> embedding;
    private String type;
    private FactScope scope;
    private Long limit;

    public Builder mode(Mode value) { mode = value; return this; }
    public Builder query(String value) { query = value; return this; }
    public Builder embedding(List<Double> value) { embedding = copy(value); return this; }
    public Builder type(String value) { type = value; return this; }
    public Builder scope(FactScope value) { scope = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public RetrieveBody build() {
      return new RetrieveBody(required("mode", mode), query, embedding, type, scope, limit, additionalProperties());
    }
  }
}
