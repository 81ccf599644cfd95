// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class RegistryDomain extends WireEnum {
  public static final RegistryDomain AGENT = new RegistryDomain("agent");
  public static final RegistryDomain FLOW = new RegistryDomain("flow");
  public static final RegistryDomain TOOL = new RegistryDomain("tool");
  public static final RegistryDomain EVAL_SUITE = new RegistryDomain("eval_suite");
  public static final RegistryDomain GUARDRAIL = new RegistryDomain("guardrail");
  public static final RegistryDomain MCP_ENDPOINT = new RegistryDomain("mcp_endpoint");
  public static final RegistryDomain ENV = new RegistryDomain("env");
  public static final RegistryDomain SECRET = new RegistryDomain("secret");
  public static final RegistryDomain ORG = new RegistryDomain("org");
  public static final RegistryDomain PROVIDER = new RegistryDomain("provider");
  public static final RegistryDomain SERVICE_ACCOUNT = new RegistryDomain("service_account");

  private static final List<RegistryDomain> known = List.of(
      AGENT, FLOW, TOOL, EVAL_SUITE, GUARDRAIL, MCP_ENDPOINT, ENV, SECRET, ORG, PROVIDER, SERVICE_ACCOUNT);

  private RegistryDomain(String value) { super(value); }
  public static List<RegistryDomain> values() { return known; }
  @JsonCreator
  public static RegistryDomain of(String value) { return find(known, value, RegistryDomain::new); }
}
