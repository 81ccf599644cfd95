// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * May be null: nextCursor.
 * @param nextCursor Pass it back as <code>cursor</code> for the next page.
 */
@JsonDeserialize(builder = ProposalPage.Builder.class)
public record ProposalPage(
    List<Proposal> data, boolean hasMore, String nextCursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<Proposal> data;
    private Boolean hasMore;
    private String nextCursor;

    public Builder data(List<Proposal> value) { data = copy(value); return this; }
    public Builder hasMore(boolean value) { hasMore = value; return this; }
    public Builder nextCursor(String value) { nextCursor = value; return this; }
    public ProposalPage build() {
      return new ProposalPage(required("data", data), required("hasMore", hasMore), nextCursor, additionalProperties());
    }
  }
}
