// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class AuthzOutcome extends WireEnum {
  public static final AuthzOutcome ALLOWED = new AuthzOutcome("allowed");
  public static final AuthzOutcome DENIED = new AuthzOutcome("denied");

  private static final List<AuthzOutcome> known = List.of(ALLOWED, DENIED);

  private AuthzOutcome(String value) { super(value); }
  public static List<AuthzOutcome> values() { return known; }
  @JsonCreator
  public static AuthzOutcome of(String value) { return find(known, value, AuthzOutcome::new); }
}
