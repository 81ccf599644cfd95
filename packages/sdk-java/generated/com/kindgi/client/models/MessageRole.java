// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class MessageRole extends WireEnum {
  public static final MessageRole USER = new MessageRole("user");
  public static final MessageRole AGENT = new MessageRole("agent");
  public static final MessageRole TOOL = new MessageRole("tool");
  public static final MessageRole SYSTEM = new MessageRole("system");

  private static final List<MessageRole> known = List.of(USER, AGENT, TOOL, SYSTEM);

  private MessageRole(String value) { super(value); }
  public static List<MessageRole> values() { return known; }
  @JsonCreator
  public static MessageRole of(String value) { return find(known, value, MessageRole::new); }
}
