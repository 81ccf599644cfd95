// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

/**
 * A kind of record. <code>*</code> is for policies alone, and covers each domain that has none of its own,
 * except <code>memory</code> and <code>conversation</code>.
 */
public final class RetentionDomain extends WireEnum {
  public static final RetentionDomain ORG = new RetentionDomain("org");
  public static final RetentionDomain AGENT = new RetentionDomain("agent");
  public static final RetentionDomain FLOW = new RetentionDomain("flow");
  public static final RetentionDomain TOOL = new RetentionDomain("tool");
  public static final RetentionDomain EVAL_SUITE = new RetentionDomain("eval_suite");
  public static final RetentionDomain GUARDRAIL = new RetentionDomain("guardrail");
  public static final RetentionDomain MCP_ENDPOINT = new RetentionDomain("mcp_endpoint");
  public static final RetentionDomain ENV = new RetentionDomain("env");
  public static final RetentionDomain SECRET = new RetentionDomain("secret");
  public static final RetentionDomain RUN = new RetentionDomain("run");
  public static final RetentionDomain ARTIFACT = new RetentionDomain("artifact");
  public static final RetentionDomain POLICY = new RetentionDomain("policy");
  public static final RetentionDomain JUDGMENT = new RetentionDomain("judgment");
  public static final RetentionDomain JUDGE_CLASS = new RetentionDomain("judge_class");
  public static final RetentionDomain PROVIDER = new RetentionDomain("provider");
  public static final RetentionDomain MEMORY = new RetentionDomain("memory");
  public static final RetentionDomain CONVERSATION = new RetentionDomain("conversation");
  public static final RetentionDomain API_KEY = new RetentionDomain("api_key");
  public static final RetentionDomain SERVICE_ACCOUNT = new RetentionDomain("service_account");
  public static final RetentionDomain ALL = new RetentionDomain("*");

  private static final List<RetentionDomain> known = List.of(
      ORG, AGENT, FLOW, TOOL, EVAL_SUITE, GUARDRAIL, MCP_ENDPOINT, ENV, SECRET, RUN, ARTIFACT, POLICY, JUDGMENT,
      JUDGE_CLASS, PROVIDER, MEMORY, CONVERSATION, API_KEY, SERVICE_ACCOUNT, ALL);

  private RetentionDomain(String value) { super(value); }
  public static List<RetentionDomain> values() { return known; }
  @JsonCreator
  public static RetentionDomain of(String value) { return find(known, value, RetentionDomain::new); }
}
