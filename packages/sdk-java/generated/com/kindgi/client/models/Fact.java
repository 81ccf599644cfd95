// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: content, contentHash, size, subjects, retention, expiresAt, revisionId, supersedes, trust,
 * verifiedBy, verifiedAt, attributedTo, generatedBy, derivedFrom, review, validFrom, validUntil, observedAt,
 * invalidatedAt, invalidatedBy, invalidationReason, updatedAt.
 * @param content Any JSON.
 * @param size Bytes of <code>content</code> as JSON.
 * @param revisionId Absent on the first revision, whose id is the fact's.
 */
@JsonDeserialize(builder = Fact.Builder.class)
public record Fact(
    String id, String type, long version, FactScope scope, Object content, String contentHash, Long size,
    List<Subject> subjects, FactRetention retention, Instant expiresAt, String revisionId, String supersedes,
    Trust trust, String verifiedBy, Instant verifiedAt, FactAuthor attributedTo, FactOrigin generatedBy,
    List<String> derivedFrom, Review review, Instant validFrom, Instant validUntil, Instant observedAt,
    Instant invalidatedAt, String invalidatedBy, InvalidationReason invalidationReason, Instant createdAt,
    Instant updatedAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Trust extends WireEnum {
    public static final Trust ASSERTED = new Trust("asserted");
    public static final Trust UNVERIFIED = new Trust("unverified");
    public static final Trust VERIFIED = new Trust("verified");

    private static final List<Trust> known = List.of(ASSERTED, UNVERIFIED, VERIFIED);

    private Trust(String value) { super(value); }
    public static List<Trust> values() { return known; }
    @JsonCreator
    public static Trust of(String value) { return find(known, value, Trust::new); }
  }

  public static final class Review extends WireEnum {
    public static final Review PENDING = new Review("pending");

    private static final List<Review> known = List.of(PENDING);

    private Review(String value) { super(value); }
    public static List<Review> values() { return known; }
    @JsonCreator
    public static Review of(String value) { return find(known, value, Review::new); }
  }

  public static final class InvalidationReason extends WireEnum {
    public static final InvalidationReason SUPERSEDED = new InvalidationReason("superseded");
    public static final InvalidationReason DELETED = new InvalidationReason("deleted");
    public static final InvalidationReason ERASED = new InvalidationReason("erased");
    public static final InvalidationReason EXPIRED = new InvalidationReason("expired");

    private static final List<InvalidationReason> known = List.of(SUPERSEDED, DELETED, ERASED, EXPIRED);

    private InvalidationReason(String value) { super(value); }
    public static List<InvalidationReason> values() { return known; }
    @JsonCreator
    public static InvalidationReason of(String value) { return find(known, value, InvalidationReason::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String type;
    private Long version;
    private FactScope scope;
    private Object content;
    private String contentHash;
    private Long size;
    private List<Subject> subjects;
    private FactRetention retention;
    private Instant expiresAt;
    private String revisionId;
    private String supersedes;
    private Trust trust;
    private String verifiedBy;
    private Instant verifiedAt;
    private FactAuthor attributedTo;
    private FactOrigin generatedBy;
    private List<String> derivedFrom;
    private Review review;
    private Instant validFrom;
    private Instant validUntil;
    private Instant observedAt;
    private Instant invalidatedAt;
    private String invalidatedBy;
    private InvalidationReason invalidationReason;
    private Instant createdAt;
    private Instant updatedAt;

    public Builder id(String value) { id = value; return this; }
    public Builder type(String value) { type = value; return this; }
    public Builder version(long value) { version = value; return this; }
    public Builder scope(FactScope value) { scope = value; return this; }
    public Builder content(Object value) { content = value; return this; }
    public Builder contentHash(String value) { contentHash = value; return this; }
    public Builder size(long value) { size = value; return this; }
    public Builder subjects(List<Subject> value) { subjects = copy(value); return this; }
    public Builder retention(FactRetention value) { retention = value; return this; }
    public Builder expiresAt(Instant value) { expiresAt = value; return this; }
    public Builder revisionId(String value) { revisionId = value; return this; }
    public Builder supersedes(String value) { supersedes = value; return this; }
    public Builder trust(Trust value) { trust = value; return this; }
    public Builder verifiedBy(String value) { verifiedBy = value; return this; }
    public Builder verifiedAt(Instant value) { verifiedAt = value; return this; }
    public Builder attributedTo(FactAuthor value) { attributedTo = value; return this; }
    public Builder generatedBy(FactOrigin value) { generatedBy = value; return this; }
    public Builder derivedFrom(List<String> value) { derivedFrom = copy(value); return this; }
    public Builder review(Review value) { review = value; return this; }
    public Builder validFrom(Instant value) { validFrom = value; return this; }
    public Builder validUntil(Instant value) { validUntil = value; return this; }
    public Builder observedAt(Instant value) { observedAt = value; return this; }
    public Builder invalidatedAt(Instant value) { invalidatedAt = value; return this; }
    public Builder invalidatedBy(String value) { invalidatedBy = value; return this; }
    public Builder invalidationReason(InvalidationReason value) { invalidationReason = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder updatedAt(Instant value) { updatedAt = value; return this; }
    public Fact build() {
      return new Fact(
          required("id", id), required("type", type), required("version", version), required("scope", scope), content,
          contentHash, size, subjects, retention, expiresAt, revisionId, supersedes, trust, verifiedBy, verifiedAt,
          attributedTo, generatedBy, derivedFrom, review, validFrom, validUntil, observedAt, invalidatedAt,
          invalidatedBy, invalidationReason, required("createdAt", createdAt), updatedAt, additionalProperties());
    }
  }
}
