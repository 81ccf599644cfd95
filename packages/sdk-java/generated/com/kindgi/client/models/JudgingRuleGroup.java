// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = JudgingRuleGroup.Builder.class)
public record JudgingRuleGroup(
    JudgedSubject subject, long open, long judged, long dismissed, long erased, long skippedByCap,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private JudgedSubject subject;
    private Long open;
    private Long judged;
    private Long dismissed;
    private Long erased;
    private Long skippedByCap;

    public Builder subject(JudgedSubject value) { subject = value; return this; }
    public Builder open(long value) { open = value; return this; }
    public Builder judged(long value) { judged = value; return this; }
    public Builder dismissed(long value) { dismissed = value; return this; }
    public Builder erased(long value) { erased = value; return this; }
    public Builder skippedByCap(long value) { skippedByCap = value; return this; }
    public JudgingRuleGroup build() {
      return new JudgingRuleGroup(
          required("subject", subject), required("open", open), required("judged", judged),
          required("dismissed", dismissed), required("erased", erased), required("skippedByCap", skippedByCap),
          additionalProperties());
    }
  }
}
