// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ConversationStatus extends WireEnum {
  public static final ConversationStatus OPEN = new ConversationStatus("open");
  public static final ConversationStatus CLOSED = new ConversationStatus("closed");

  private static final List<ConversationStatus> known = List.of(OPEN, CLOSED);

  private ConversationStatus(String value) { super(value); }
  public static List<ConversationStatus> values() { return known; }
  @JsonCreator
  public static ConversationStatus of(String value) { return find(known, value, ConversationStatus::new); }
}
