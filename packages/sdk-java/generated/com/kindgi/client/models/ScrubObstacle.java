// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/** Something that keeps erased bytes in the database's files. */
@JsonDeserialize(builder = ScrubObstacle.Builder.class)
public record ScrubObstacle(
    Code code, String message, String remedy, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Code extends WireEnum {
    public static final Code OLD_SNAPSHOT = new Code("old-snapshot");
    public static final Code TABLE_BUSY = new Code("table-busy");
    public static final Code MISSING_RIGHT = new Code("missing-right");
    public static final Code REPLICATION_SLOT = new Code("replication-slot");
    public static final Code WAL_RECYCLING = new Code("wal-recycling");
    public static final Code WAL_KEPT = new Code("wal-kept");

    private static final List<Code> known = List.of(
        OLD_SNAPSHOT, TABLE_BUSY, MISSING_RIGHT, REPLICATION_SLOT, WAL_RECYCLING, WAL_KEPT);

    private Code(String value) { super(value); }
    public static List<Code> values() { return known; }
    @JsonCreator
    public static Code of(String value) { return find(known, value, Code::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Code code;
    private String message;
    private String remedy;

    public Builder code(Code value) { code = value; return this; }
    public Builder message(String value) { message = value; return this; }
    public Builder remedy(String value) { remedy = value; return this; }
    public ScrubObstacle build() {
      return new ScrubObstacle(
          required("code", code), required("message", message), required("remedy", remedy), additionalProperties());
    }
  }
}
