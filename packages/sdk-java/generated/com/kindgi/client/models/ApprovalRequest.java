// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * <code>subjectKind</code> and <code>title</code> outlive an erasure, so keep people's words in
 * <code>subjectRef</code>.
 */
@JsonDeserialize(builder = ApprovalRequest.Builder.class)
public record ApprovalRequest(
    String subjectKind, String title, Map<String, Object> subjectRef,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String subjectKind;
    private String title;
    private Map<String, Object> subjectRef;

    public Builder subjectKind(String value) { subjectKind = value; return this; }
    public Builder title(String value) { title = value; return this; }
    public Builder subjectRef(Map<String, ?> value) { subjectRef = copy(value); return this; }
    public ApprovalRequest build() {
      return new ApprovalRequest(
          required("subjectKind", subjectKind), required("title", title), required("subjectRef", subjectRef),
          additionalProperties());
    }
  }
}
