// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: version, orgId.
 * @param version For <code>agent</code>, <code>flow</code>, <code>tool</code> and <code>eval_suite</code>.
 * <code>1.0.0</code> unless given.
 * @param orgId For <code>env</code>, <code>secret</code> and <code>mcp_endpoint</code>, the registered org that
 * it belongs to.
 * @param spec The definition. A secret's says where its value is kept, and is refused if it has a
 * <code>value</code>.
 */
@JsonDeserialize(builder = RegisterEntryBody.Builder.class)
public record RegisterEntryBody(
    String id, String version, String orgId, Map<String, Object> spec,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String version;
    private String orgId;
    private Map<String, Object> spec;

    public Builder id(String value) { id = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder orgId(String value) { orgId = value; return this; }
    public Builder spec(Map<String, ?> value) { spec = copy(value); return this; }
    public RegisterEntryBody build() {
      return new RegisterEntryBody(required("id", id), version, orgId, required("spec", spec), additionalProperties());
    }
  }
}
