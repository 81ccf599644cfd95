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
 * May be null: erasures, passive.
 * @param database <code>unchecked</code>: it may have been restored, and has not yet been checked against the
 * erasure ledger.
 * @param erasures Whether the server has a ledger key.
 * @param passive It does no background work.
 */
@JsonDeserialize(builder = Readiness.Builder.class)
public record Readiness(
    boolean ok, Database database, Erasures erasures, Boolean passive,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Database extends WireEnum {
    public static final Database OK = new Database("ok");
    public static final Database UNREACHABLE = new Database("unreachable");
    public static final Database UNCHECKED = new Database("unchecked");

    private static final List<Database> known = List.of(OK, UNREACHABLE, UNCHECKED);

    private Database(String value) { super(value); }
    public static List<Database> values() { return known; }
    @JsonCreator
    public static Database of(String value) { return find(known, value, Database::new); }
  }

  public static final class Erasures extends WireEnum {
    public static final Erasures REPLAYABLE = new Erasures("replayable");
    public static final Erasures UNREPLAYABLE = new Erasures("unreplayable");

    private static final List<Erasures> known = List.of(REPLAYABLE, UNREPLAYABLE);

    private Erasures(String value) { super(value); }
    public static List<Erasures> values() { return known; }
    @JsonCreator
    public static Erasures of(String value) { return find(known, value, Erasures::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean ok;
    private Database database;
    private Erasures erasures;
    private Boolean passive;

    public Builder ok(boolean value) { ok = value; return this; }
    public Builder database(Database value) { database = value; return this; }
    public Builder erasures(Erasures value) { erasures = value; return this; }
    public Builder passive(boolean value) { passive = value; return this; }
    public Readiness build() {
      return new Readiness(required("ok", ok), required("database", database), erasures, passive, additionalProperties());
    }
  }
}
