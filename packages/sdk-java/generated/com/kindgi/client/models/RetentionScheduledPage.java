// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * May be null: nextCursor, conflicts.
 * @param domainsMissingAdapter Domains that a policy covers and the server can't purge.
 * @param unpolicedDomains Domains with no policy and no limit. Their deleted records are kept.
 * @param nextCursor Pass it back as <code>cursor</code> for the next page.
 */
@JsonDeserialize(builder = RetentionScheduledPage.Builder.class)
public record RetentionScheduledPage(
    List<RetentionScheduledItem> data, List<RetentionDomain> domainsMissingAdapter,
    List<RetentionDomain> unpolicedDomains, boolean hasMore, String nextCursor,
    List<RetentionPolicyConflict> conflicts, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<RetentionScheduledItem> data;
    private List<RetentionDomain> domainsMissingAdapter;
    private List<RetentionDomain> unpolicedDomains;
    private Boolean hasMore;
    private String nextCursor;
    private List<RetentionPolicyConflict> conflicts;

    public Builder data(List<RetentionScheduledItem> value) { data = copy(value); return this; }
    public Builder domainsMissingAdapter(List<RetentionDomain> value) {
      domainsMissingAdapter = copy(value); return this;
    }
    public Builder unpolicedDomains(List<RetentionDomain> value) { unpolicedDomains = copy(value); return this; }
    public Builder hasMore(boolean value) { hasMore = value; return this; }
    public Builder nextCursor(String value) { nextCursor = value; return this; }
    public Builder conflicts(List<RetentionPolicyConflict> value) { conflicts = copy(value); return this; }
    public RetentionScheduledPage build() {
      return new RetentionScheduledPage(
          required("data", data), required("domainsMissingAdapter", domainsMissingAdapter),
          required("unpolicedDomains", unpolicedDomains), required("hasMore", hasMore), nextCursor, conflicts,
          additionalProperties());
    }
  }
}
