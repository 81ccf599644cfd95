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
 * The <code>spec</code> of a retention policy.
 * @param graceSeconds How long a record is kept after its delete, up to 1,000 years. <code>-1</code> keeps it
 * for good.
 */
@JsonDeserialize(builder = RetentionPolicySpec.Builder.class)
public record RetentionPolicySpec(
    RetentionDomain domain, long graceSeconds, Mode mode,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Mode extends WireEnum {
    public static final Mode PURGE = new Mode("purge");

    private static final List<Mode> known = List.of(PURGE);

    private Mode(String value) { super(value); }
    public static List<Mode> values() { return known; }
    @JsonCreator
    public static Mode of(String value) { return find(known, value, Mode::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private Long graceSeconds;
    private Mode mode;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder graceSeconds(long value) { graceSeconds = value; return this; }
    public Builder mode(Mode value) { mode = value; return this; }
    public RetentionPolicySpec build() {
      return new RetentionPolicySpec(
          required("domain", domain), required("graceSeconds", graceSeconds), required("mode", mode),
          additionalProperties());
    }
  }
}
