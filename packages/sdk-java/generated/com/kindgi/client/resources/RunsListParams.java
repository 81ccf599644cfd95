// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import com.kindgi.client.models.RunStatus;
import java.util.List;
import java.util.Map;

/**
 * The query of <code>runs.list</code>.
 * May be null: status, agentId, parentRunId, topLevel, triggerId, evalRunId, replays, include, limit, cursor.
 * @param topLevel Only runs with no parent.
 * @param replays Replays are left out unless you say.
 * @param include Add each run's output.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = RunsListParams.Builder.class)
public record RunsListParams(
    RunStatus status, String agentId, String parentRunId, Boolean topLevel, String triggerId, String evalRunId,
    Replays replays, Include include, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Replays extends WireEnum {
    public static final Replays EXCLUDE = new Replays("exclude");
    public static final Replays INCLUDE = new Replays("include");
    public static final Replays ONLY = new Replays("only");

    private static final List<Replays> known = List.of(EXCLUDE, INCLUDE, ONLY);

    private Replays(String value) { super(value); }
    public static List<Replays> values() { return known; }
    @JsonCreator
    public static Replays of(String value) { return find(known, value, Replays::new); }
  }

  public static final class Include extends WireEnum {
    public static final Include OUTPUT = new Include("output");

    private static final List<Include> known = List.of(OUTPUT);

    private Include(String value) { super(value); }
    public static List<Include> values() { return known; }
    @JsonCreator
    public static Include of(String value) { return find(known, value, Include::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private RunStatus status;
    private String agentId;
    private String parentRunId;
    private Boolean topLevel;
    private String triggerId;
    private String evalRunId;
    private Replays replays;
    private Include include;
    private Long limit;
    private String cursor;

    public Builder status(RunStatus value) { status = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder parentRunId(String value) { parentRunId = value; return this; }
    public Builder topLevel(boolean value) { topLevel = value; return this; }
    public Builder triggerId(String value) { triggerId = value; return this; }
    public Builder evalRunId(String value) { evalRunId = value; return this; }
    public Builder replays(Replays value) { replays = value; return this; }
    public Builder include(Include value) { include = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public RunsListParams build() {
      return new RunsListParams(
          status, agentId, parentRunId, topLevel, triggerId, evalRunId, replays, include, limit, cursor,
          additionalProperties());
    }
  }
}
