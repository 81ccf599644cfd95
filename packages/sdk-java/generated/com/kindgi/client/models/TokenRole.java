// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

/** A member records and reads turns and facts. All else takes an admin. */
public final class TokenRole extends WireEnum {
  public static final TokenRole ADMIN = new TokenRole("admin");
  public static final TokenRole MEMBER = new TokenRole("member");

  private static final List<TokenRole> known = List.of(ADMIN, MEMBER);

  private TokenRole(String value) { super(value); }
  public static List<TokenRole> values() { return known; }
  @JsonCreator
  public static TokenRole of(String value) { return find(known, value, TokenRole::new); }
}
