// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Background;

/** The calls of {@link Resources}, as futures. */
public class ResourcesAsync {
  private final Resources blocking;
  private final Background background;

  protected ResourcesAsync(Resources blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public IdentityResourceAsync identity() { return new IdentityResourceAsync(blocking.identity(), background); }

  public TokensResourceAsync tokens() { return new TokensResourceAsync(blocking.tokens(), background); }

  public TenantsResourceAsync tenants() { return new TenantsResourceAsync(blocking.tenants(), background); }

  public ApprovalsResourceAsync approvals() { return new ApprovalsResourceAsync(blocking.approvals(), background); }

  public ArtifactsResourceAsync artifacts() { return new ArtifactsResourceAsync(blocking.artifacts(), background); }

  public AuditResourceAsync audit() { return new AuditResourceAsync(blocking.audit(), background); }

  public ComplianceResourceAsync compliance() {
    return new ComplianceResourceAsync(blocking.compliance(), background);
  }

  public ExportSigningKeysResourceAsync exportSigningKeys() {
    return new ExportSigningKeysResourceAsync(blocking.exportSigningKeys(), background);
  }

  public ConversationsResourceAsync conversations() {
    return new ConversationsResourceAsync(blocking.conversations(), background);
  }

  public MemoryResourceAsync memory() { return new MemoryResourceAsync(blocking.memory(), background); }

  public EvalSuitesResourceAsync evalSuites() {
    return new EvalSuitesResourceAsync(blocking.evalSuites(), background);
  }

  public ProposalsResourceAsync proposals() { return new ProposalsResourceAsync(blocking.proposals(), background); }

  public EvalRunsResourceAsync evalRuns() { return new EvalRunsResourceAsync(blocking.evalRuns(), background); }

  public JudgmentsResourceAsync judgments() { return new JudgmentsResourceAsync(blocking.judgments(), background); }

  public JudgeClassesResourceAsync judgeClasses() {
    return new JudgeClassesResourceAsync(blocking.judgeClasses(), background);
  }

  public JudgingRulesResourceAsync judgingRules() {
    return new JudgingRulesResourceAsync(blocking.judgingRules(), background);
  }

  public JudgingQueueResourceAsync judgingQueue() {
    return new JudgingQueueResourceAsync(blocking.judgingQueue(), background);
  }

  public ObservationsResourceAsync observations() {
    return new ObservationsResourceAsync(blocking.observations(), background);
  }

  public CostResourceAsync cost() { return new CostResourceAsync(blocking.cost(), background); }

  public WebhookEndpointsResourceAsync webhookEndpoints() {
    return new WebhookEndpointsResourceAsync(blocking.webhookEndpoints(), background);
  }

  public PoliciesResourceAsync policies() { return new PoliciesResourceAsync(blocking.policies(), background); }

  public ProbesResourceAsync probes() { return new ProbesResourceAsync(blocking.probes(), background); }

  public DoctorResourceAsync doctor() { return new DoctorResourceAsync(blocking.doctor(), background); }

  public RegistryResourceAsync registry() { return new RegistryResourceAsync(blocking.registry(), background); }

  public RetentionResourceAsync retention() { return new RetentionResourceAsync(blocking.retention(), background); }

  public RunsResourceAsync runs() { return new RunsResourceAsync(blocking.runs(), background); }

  public ProvenanceResourceAsync provenance() {
    return new ProvenanceResourceAsync(blocking.provenance(), background);
  }

  public WebhooksResourceAsync webhooks() { return new WebhooksResourceAsync(blocking.webhooks(), background); }
}
