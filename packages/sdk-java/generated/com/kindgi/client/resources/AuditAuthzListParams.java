// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import com.kindgi.client.models.AuthzOutcome;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The query of <code>audit.authz.list</code>.
 * May be null: actorSubject, onBehalfOf, action, resource, outcome, runId, from, to, order, limit, cursor.
 * @param actorSubject As in <code>user:&#60;id&#62;</code>.
 * @param action An operation's id, as in <code>tokens.mint</code>.
 * @param from Inclusive.
 * @param to Inclusive.
 * @param order Oldest first unless given.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = AuditAuthzListParams.Builder.class)
public record AuditAuthzListParams(
    String actorSubject, String onBehalfOf, String action, String resource, AuthzOutcome outcome, String runId,
    Instant from, Instant to, Order order, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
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
    private String actorSubject;
    private String onBehalfOf;
    private String action;
    private String resource;
    private AuthzOutcome outcome;
    private String runId;
    private Instant from;
    private Instant to;
    private Order order;
    private Long limit;
    private String cursor;

    public Builder actorSubject(String value) { actorSubject = value; return this; }
    public Builder onBehalfOf(String value) { onBehalfOf = value; return this; }
    public Builder action(String value) { action = value; return this; }
    public Builder resource(String value) { resource = value; return this; }
    public Builder outcome(AuthzOutcome value) { outcome = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder from(Instant value) { from = value; return this; }
    public Builder to(Instant value) { to = value; return this; }
    public Builder order(Order value) { order = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public AuditAuthzListParams build() {
      return new AuditAuthzListParams(
          actorSubject, onBehalfOf, action, resource, outcome, runId, from, to, order, limit, cursor,
          additionalProperties());
    }
  }
}
