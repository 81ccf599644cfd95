// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: flowRef. */
@JsonDeserialize(builder = Provenance.Builder.class)
public record Provenance(
    String id, String runId, String tenantId, String version, FlowRef flowRef, ProvenanceDag dag,
    Instant createdAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String runId;
    private String tenantId;
    private String version;
    private FlowRef flowRef;
    private ProvenanceDag dag;
    private Instant createdAt;

    public Builder id(String value) { id = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder flowRef(FlowRef value) { flowRef = value; return this; }
    public Builder dag(ProvenanceDag value) { dag = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Provenance build() {
      return new Provenance(
          required("id", id), required("runId", runId), required("tenantId", tenantId), required("version", version),
          flowRef, required("dag", dag), required("createdAt", createdAt), additionalProperties());
    }
  }
}
