// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: createdAt.
 * @param truncated There were more judged runs than <code>maxCases</code>.
 */
@JsonDeserialize(builder = TestSet.Builder.class)
public record TestSet(
    String suiteId, String version, Kind kind, long caseCount, boolean truncated, Instant createdAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind JUDGED = new Kind("judged");

    private static final List<Kind> known = List.of(JUDGED);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String suiteId;
    private String version;
    private Kind kind;
    private Long caseCount;
    private Boolean truncated;
    private Instant createdAt;

    public Builder suiteId(String value) { suiteId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder kind(Kind value) { kind = value; return this; }
    public Builder caseCount(long value) { caseCount = value; return this; }
    public Builder truncated(boolean value) { truncated = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public TestSet build() {
      return new TestSet(
          required("suiteId", suiteId), required("version", version), required("kind", kind),
          required("caseCount", caseCount), required("truncated", truncated), createdAt, additionalProperties());
    }
  }
}
