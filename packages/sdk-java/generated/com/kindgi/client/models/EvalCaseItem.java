// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = EvalCaseItem.Builder.class)
public record EvalCaseItem(
    String key, long yes, long no, double yesWeight, double totalWeight, List<EvalCaseReason> reasons,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String key;
    private Long yes;
    private Long no;
    private Double yesWeight;
    private Double totalWeight;
    private List<EvalCaseReason> reasons;

    public Builder key(String value) { key = value; return this; }
    public Builder yes(long value) { yes = value; return this; }
    public Builder no(long value) { no = value; return this; }
    public Builder yesWeight(double value) { yesWeight = value; return this; }
    public Builder totalWeight(double value) { totalWeight = value; return this; }
    public Builder reasons(List<EvalCaseReason> value) { reasons = copy(value); return this; }
    public EvalCaseItem build() {
      return new EvalCaseItem(
          required("key", key), required("yes", yes), required("no", no), required("yesWeight", yesWeight),
          required("totalWeight", totalWeight), required("reasons", reasons), additionalProperties());
    }
  }
}
