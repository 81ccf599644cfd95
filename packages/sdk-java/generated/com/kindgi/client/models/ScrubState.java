// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/**
 * @param mode <code>automatic</code> is the embedded database, when idle and at a stop.
 * @param owed Erased or purged bytes, of any tenant, may still be in the files.
 * @param unscrubbedErasures This tenant's completed erasures with no <code>scrubbedAt</code>.
 * @param obstacles What is wrong with the database's setup, and what stopped this replica's last scrub.
 */
@JsonDeserialize(builder = ScrubState.Builder.class)
public record ScrubState(
    Mode mode, boolean owed, long unscrubbedErasures, List<ScrubObstacle> obstacles,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Mode extends WireEnum {
    public static final Mode AUTOMATIC = new Mode("automatic");
    public static final Mode SCHEDULED = new Mode("scheduled");
    public static final Mode MANUAL = new Mode("manual");

    private static final List<Mode> known = List.of(AUTOMATIC, SCHEDULED, MANUAL);

    private Mode(String value) { super(value); }
    public static List<Mode> values() { return known; }
    @JsonCreator
    public static Mode of(String value) { return find(known, value, Mode::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Mode mode;
    private Boolean owed;
    private Long unscrubbedErasures;
    private List<ScrubObstacle> obstacles;

    public Builder mode(Mode value) { mode = value; return this; }
    public Builder owed(boolean value) { owed = value; return this; }
    public Builder unscrubbedErasures(long value) { unscrubbedErasures = value; return this; }
    public Builder obstacles(List<ScrubObstacle> value) { obstacles = copy(value); return this; }
    public ScrubState build() {
      return new ScrubState(
          required("mode", mode), required("owed", owed), required("unscrubbedErasures", unscrubbedErasures),
          required("obstacles", obstacles), additionalProperties());
    }
  }
}
