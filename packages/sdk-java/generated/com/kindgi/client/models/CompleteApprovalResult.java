// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = CompleteApprovalResult.Builder.class)
public record CompleteApprovalResult(
    Kind kind, Approval approval, ApprovalDecision decision, boolean waitpointResolved,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind TERMINAL = new Kind("terminal");

    private static final List<Kind> known = List.of(TERMINAL);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Kind kind;
    private Approval approval;
    private ApprovalDecision decision;
    private Boolean waitpointResolved;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder approval(Approval value) { approval = value; return this; }
    public Builder decision(ApprovalDecision value) { decision = value; return this; }
    public Builder waitpointResolved(boolean value) { waitpointResolved = value; return this; }
    public CompleteApprovalResult build() {
      return new CompleteApprovalResult(
          required("kind", kind), required("approval", approval), required("decision", decision),
          required("waitpointResolved", waitpointResolved), additionalProperties());
    }
  }
}
