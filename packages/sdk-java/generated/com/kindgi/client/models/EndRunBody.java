// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/** May be null: output, failureMessage, records. */
@JsonDeserialize(builder = EndRunBody.Builder.class)
public record EndRunBody(
    Status status, Object output, String failureMessage, List<RunRecord> records,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Status extends WireEnum {
    public static final Status COMPLETED = new Status("completed");
    public static final Status FAILED = new Status("failed");

    private static final List<Status> known = List.of(COMPLETED, FAILED);

    private Status(String value) { super(value); }
    public static List<Status> values() { return known; }
    @JsonCreator
    public static Status of(String value) { return find(known, value, Status::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Status status;
    private Object output;
    private String failureMessage;
    private List<RunRecord> records;

    public Builder status(Status value) { status = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder failureMessage(String value) { failureMessage = value; return this; }
    public Builder records(List<RunRecord> value) { records = copy(value); return this; }
    public EndRunBody build() {
      return new EndRunBody(required("status", status), output, failureMessage, records, additionalProperties());
    }
  }
}
