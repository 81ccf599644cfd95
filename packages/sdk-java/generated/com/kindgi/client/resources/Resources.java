// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Transport;

/** Every operation. */
public class Resources {
  protected final Transport transport;

  protected Resources(Transport transport) { this.transport = transport; }

  public IdentityResource identity() { return new IdentityResource(transport); }

  public TokensResource tokens() { return new TokensResource(transport); }

  public TenantsResource tenants() { return new TenantsResource(transport); }

  public ApprovalsResource approvals() { return new ApprovalsResource(transport); }

  public ArtifactsResource artifacts() { return new ArtifactsResource(transport); }

  public AuditResource audit() { return new AuditResource(transport); }

  public ComplianceResource compliance() { return new ComplianceResource(transport); }

  public ExportSigningKeysResource exportSigningKeys() { return new ExportSigningKeysResource(transport); }

  public ConversationsResource conversations() { return new ConversationsResource(transport); }

  public MemoryResource memory() { return new MemoryResource(transport); }

  public EvalSuitesResource evalSuites() { return new EvalSuitesResource(transport); }

  public ProposalsResource proposals() { return new ProposalsResource(transport); }

  public EvalRunsResource evalRuns() { return new EvalRunsResource(transport); }

  public JudgmentsResource judgments() { return new JudgmentsResource(transport); }

  public JudgeClassesResource judgeClasses() { return new JudgeClassesResource(transport); }

  public JudgingRulesResource judgingRules() { return new JudgingRulesResource(transport); }

  public JudgingQueueResource judgingQueue() { return new JudgingQueueResource(transport); }

  public ObservationsResource observations() { return new ObservationsResource(transport); }

  public CostResource cost() { return new CostResource(transport); }

  public WebhookEndpointsResource webhookEndpoints() { return new WebhookEndpointsResource(transport); }

  public PoliciesResource policies() { return new PoliciesResource(transport); }

  public ProbesResource probes() { return new ProbesResource(transport); }

  public DoctorResource doctor() { return new DoctorResource(transport); }

  public RegistryResource registry() { return new RegistryResource(transport); }

  public RetentionResource retention() { return new RetentionResource(transport); }

  public RunsResource runs() { return new RunsResource(transport); }

  public ProvenanceResource provenance() { return new ProvenanceResource(transport); }

  public WebhooksResource webhooks() { return new WebhooksResource(transport); }
}
