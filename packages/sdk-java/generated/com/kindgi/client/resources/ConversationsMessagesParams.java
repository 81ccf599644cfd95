// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/**
 * The query of <code>conversations.messages</code>.
 * May be null: order, limit, cursor.
 * @param order <code>desc</code> gives the newest first.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ConversationsMessagesParams.Builder.class)
public record ConversationsMessagesParams(
    Order order, Long limit, String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Order extends WireEnum {
    public static final Order ASC = new Order("asc");
    public static final Order DESC = new Order("desc");

    private static final List<Order> known = List.of(ASC, DESC);

    private Order(String value) { super(value); }
    public static List<Order> values() { return known; }
    @JsonCreator
    public static Order of(String value) { return find(known, value, Order::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Order order;
    private Long limit;
    private String cursor;

    public Builder order(Order value) { order = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ConversationsMessagesParams build() {
      return new ConversationsMessagesParams(order, limit, cursor, additionalProperties());
    }
  }
}
