// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: maxOpen, judgeClassId. */
@JsonDeserialize(builder = JudgingRule.Builder.class)
public record JudgingRule(
    String ruleId, String projectId, long version, String name, JudgingMatch when, double sample, Long maxOpen,
    String judgeClassId, boolean enabled, Instant createdAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String ruleId;
    private String projectId;
    private Long version;
    private String name;
    private JudgingMatch when;
    private Double sample;
    private Long maxOpen;
    private String judgeClassId;
    private Boolean enabled;
    private Instant createdAt;

    public Builder ruleId(String value) { ruleId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder version(long value) { version = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder when(JudgingMatch value) { when = value; return this; }
    public Builder sample(double value) { sample = value; return this; }
    public Builder maxOpen(long value) { maxOpen = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder enabled(boolean value) { enabled = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public JudgingRule build() {
      return new JudgingRule(
          required("ruleId", ruleId), required("projectId", projectId), required("version", version),
          required("name", name), required("when", when), required("sample", sample), maxOpen, judgeClassId,
          required("enabled", enabled), required("createdAt", createdAt), additionalProperties());
    }
  }
}
