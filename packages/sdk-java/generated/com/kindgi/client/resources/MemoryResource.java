// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.AccessExport;
import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.ErasureLedger;
import com.kindgi.client.models.ErasureLookup;
import com.kindgi.client.models.ErasurePreview;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.Fact;
import com.kindgi.client.models.FactPage;
import com.kindgi.client.models.FactRevisions;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.MemoryErasureCreated;
import com.kindgi.client.models.MemoryErasurePage;
import com.kindgi.client.models.MemoryLogEntry;
import com.kindgi.client.models.MemoryLogEntryPage;
import com.kindgi.client.models.ReplayErasuresBody;
import com.kindgi.client.models.ReplayErasuresResult;
import com.kindgi.client.models.ResumeErasureBody;
import com.kindgi.client.models.RetrieveBody;
import com.kindgi.client.models.RetrieveResult;
import com.kindgi.client.models.ScrubResult;
import com.kindgi.client.models.SetFactHoldBody;
import com.kindgi.client.models.SignedBundle;
import com.kindgi.client.models.SupersedeFactBody;
import com.kindgi.client.models.VerifyFactBody;
import com.kindgi.client.models.WriteFactBody;
import java.util.stream.Stream;

/** The operations under <code>memory</code>. */
public class MemoryResource {
  protected final Transport transport;

  protected MemoryResource(Transport transport) { this.transport = transport; }

  /**
   * Start an erasure. From this answer on, no read returns the facts or messages that the selector names, and new
   * turns, conversations and facts for it get 409 <code>erasure-in-progress</code>. A selector that reaches a fact
   * on hold gets 409 <code>legal-hold</code>, with <code>details.factIds</code>, and nothing changes.
   * <p><code>POST /v1/memory/erasures</code>. Takes an admin key.
   */
  public MemoryErasureCreated createErasure(ErasureSelector body, CallOptions options) {
    return transport.fetch(MemoryErasureCreated.class,
        new Call("POST", "/v1/memory/erasures", options).json(body).keyed());
  }
  public MemoryErasureCreated createErasure(ErasureSelector body) { return createErasure(body, CallOptions.DEFAULT); }

  /**
   * List erasures.
   * <p><code>GET /v1/memory/erasures</code>. Takes an admin key.
   */
  public MemoryErasurePage listErasures(MemoryListErasuresParams params, CallOptions options) {
    return transport.fetch(MemoryErasurePage.class,
        new Call("GET", "/v1/memory/erasures", options).query(params));
  }
  public MemoryErasurePage listErasures() { return listErasures(null, CallOptions.DEFAULT); }
  public MemoryErasurePage listErasures(MemoryListErasuresParams params) {
    return listErasures(params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #listErasures}. A page is fetched when the stream reaches it. */
  public Stream<MemoryErasure> listErasuresAll(MemoryListErasuresParams params, CallOptions options) {
    return transport.items(MemoryErasurePage.class, MemoryErasurePage::data, MemoryErasurePage::nextCursor,
        new Call("GET", "/v1/memory/erasures", options).query(params));
  }
  public Stream<MemoryErasure> listErasuresAll() { return listErasuresAll(null, CallOptions.DEFAULT); }
  public Stream<MemoryErasure> listErasuresAll(MemoryListErasuresParams params) {
    return listErasuresAll(params, CallOptions.DEFAULT);
  }

  /**
   * Export the erasure ledger. An entry names nobody: it holds a keyed hash of the selector. Keep the export away
   * from the database, and replay it after a restore.
   * <p><code>GET /v1/memory/erasures/export</code>. Takes an admin key.
   */
  public ErasureLedger exportErasures(CallOptions options) {
    return transport.fetch(ErasureLedger.class,
        new Call("GET", "/v1/memory/erasures/export", options));
  }
  public ErasureLedger exportErasures() { return exportErasures(CallOptions.DEFAULT); }

  /**
   * Replay ledger entries after a restore. Erases again whatever an entry's hash matches, in the background.
   * Records begun after the entry completed are spared, so a person who came back keeps their new data.
   * <p><code>POST /v1/memory/erasures/replay</code>. Takes an admin key.
   */
  public ReplayErasuresResult replayErasures(ReplayErasuresBody body, CallOptions options) {
    return transport.fetch(ReplayErasuresResult.class,
        new Call("POST", "/v1/memory/erasures/replay", options).json(body).keyed());
  }
  public ReplayErasuresResult replayErasures(ReplayErasuresBody body) {
    return replayErasures(body, CallOptions.DEFAULT);
  }

  /**
   * Get an erasure.
   * <p><code>GET /v1/memory/erasures/{erasureId}</code>. Takes an admin key.
   */
  public MemoryErasure getErasure(String erasureId, MemoryGetErasureParams params, CallOptions options) {
    return transport.fetch(MemoryErasure.class,
        new Call("GET", "/v1/memory/erasures/{erasureId}", options).path("erasureId", erasureId).query(params));
  }
  public MemoryErasure getErasure(String erasureId) { return getErasure(erasureId, null, CallOptions.DEFAULT); }
  public MemoryErasure getErasure(String erasureId, MemoryGetErasureParams params) {
    return getErasure(erasureId, params, CallOptions.DEFAULT);
  }

  /**
   * Try an erasure again now. Starts a failed erasure again, or makes a waiting one look again. A completed one is
   * returned unchanged.
   * <p><code>POST /v1/memory/erasures/{erasureId}/resume</code>. Takes an admin key.
   */
  public MemoryErasure resumeErasure(String erasureId, ResumeErasureBody body, CallOptions options) {
    return transport.fetch(MemoryErasure.class,
        new Call("POST", "/v1/memory/erasures/{erasureId}/resume", options)
            .path("erasureId", erasureId).optionalJson(body).keyed());
  }
  public MemoryErasure resumeErasure(String erasureId) { return resumeErasure(erasureId, null, CallOptions.DEFAULT); }
  public MemoryErasure resumeErasure(String erasureId, ResumeErasureBody body) {
    return resumeErasure(erasureId, body, CallOptions.DEFAULT);
  }

  /**
   * Write a fact. Name the people that the fact is about in <code>scope.participantId</code> or
   * <code>subjects</code>: that is how an erasure finds it. Writing one on hold takes an admin key.
   * <p><code>POST /v1/memory/facts</code>.
   */
  public Fact writeFact(WriteFactBody body, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("POST", "/v1/memory/facts", options).json(body).keyed());
  }
  public Fact writeFact(WriteFactBody body) { return writeFact(body, CallOptions.DEFAULT); }

  /**
   * List facts.
   * <p><code>GET /v1/memory/facts</code>.
   */
  public FactPage listFacts(MemoryListFactsParams params, CallOptions options) {
    return transport.fetch(FactPage.class,
        new Call("GET", "/v1/memory/facts", options).query(params));
  }
  public FactPage listFacts() { return listFacts(null, CallOptions.DEFAULT); }
  public FactPage listFacts(MemoryListFactsParams params) { return listFacts(params, CallOptions.DEFAULT); }

  /** Every item of {@link #listFacts}. A page is fetched when the stream reaches it. */
  public Stream<Fact> listFactsAll(MemoryListFactsParams params, CallOptions options) {
    return transport.items(FactPage.class, FactPage::data, FactPage::nextCursor,
        new Call("GET", "/v1/memory/facts", options).query(params));
  }
  public Stream<Fact> listFactsAll() { return listFactsAll(null, CallOptions.DEFAULT); }
  public Stream<Fact> listFactsAll(MemoryListFactsParams params) { return listFactsAll(params, CallOptions.DEFAULT); }

  /**
   * Get a fact.
   * <p><code>GET /v1/memory/facts/{factId}</code>.
   */
  public Fact getFact(String factId, MemoryGetFactParams params, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("GET", "/v1/memory/facts/{factId}", options).path("factId", factId).query(params));
  }
  public Fact getFact(String factId) { return getFact(factId, null, CallOptions.DEFAULT); }
  public Fact getFact(String factId, MemoryGetFactParams params) {
    return getFact(factId, params, CallOptions.DEFAULT);
  }

  /**
   * Delete a fact. The fact leaves reads at once, and stays stored until a retention policy purges it or an
   * erasure reaches it.
   * <p><code>DELETE /v1/memory/facts/{factId}</code>.
   */
  public Fact deleteFact(String factId, MemoryDeleteFactParams params, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("DELETE", "/v1/memory/facts/{factId}", options).path("factId", factId).query(params).keyed());
  }
  public Fact deleteFact(String factId) { return deleteFact(factId, null, CallOptions.DEFAULT); }
  public Fact deleteFact(String factId, MemoryDeleteFactParams params) {
    return deleteFact(factId, params, CallOptions.DEFAULT);
  }

  /**
   * List a fact's revisions.
   * <p><code>GET /v1/memory/facts/{factId}/revisions</code>.
   */
  public FactRevisions listFactRevisions(String factId, CallOptions options) {
    return transport.fetch(FactRevisions.class,
        new Call("GET", "/v1/memory/facts/{factId}/revisions", options).path("factId", factId));
  }
  public FactRevisions listFactRevisions(String factId) { return listFactRevisions(factId, CallOptions.DEFAULT); }

  /**
   * List what was done to a fact.
   * <p><code>GET /v1/memory/facts/{factId}/log</code>. Not on a Kindgi runtime.
   */
  public MemoryLogEntryPage listFactLog(String factId, MemoryListFactLogParams params, CallOptions options) {
    return transport.fetch(MemoryLogEntryPage.class,
        new Call("GET", "/v1/memory/facts/{factId}/log", options).path("factId", factId).query(params));
  }
  public MemoryLogEntryPage listFactLog(String factId) { return listFactLog(factId, null, CallOptions.DEFAULT); }
  public MemoryLogEntryPage listFactLog(String factId, MemoryListFactLogParams params) {
    return listFactLog(factId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #listFactLog}. A page is fetched when the stream reaches it. */
  public Stream<MemoryLogEntry> listFactLogAll(String factId, MemoryListFactLogParams params, CallOptions options) {
    return transport.items(MemoryLogEntryPage.class, MemoryLogEntryPage::data, MemoryLogEntryPage::nextCursor,
        new Call("GET", "/v1/memory/facts/{factId}/log", options).path("factId", factId).query(params));
  }
  public Stream<MemoryLogEntry> listFactLogAll(String factId) {
    return listFactLogAll(factId, null, CallOptions.DEFAULT);
  }
  public Stream<MemoryLogEntry> listFactLogAll(String factId, MemoryListFactLogParams params) {
    return listFactLogAll(factId, params, CallOptions.DEFAULT);
  }

  /**
   * Write a fact's next revision. Fields left out carry over, except <code>embedding</code> and
   * <code>contentHash</code>, which described the old content.
   * <p><code>POST /v1/memory/facts/{factId}/supersede</code>.
   */
  public Fact supersedeFact(String factId, SupersedeFactBody body, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("POST", "/v1/memory/facts/{factId}/supersede", options).path("factId", factId).json(body).keyed());
  }
  public Fact supersedeFact(String factId, SupersedeFactBody body) {
    return supersedeFact(factId, body, CallOptions.DEFAULT);
  }

  /**
   * Mark a fact as verified.
   * <p><code>POST /v1/memory/facts/{factId}/verify</code>.
   */
  public Fact verifyFact(String factId, VerifyFactBody body, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("POST", "/v1/memory/facts/{factId}/verify", options)
            .path("factId", factId).optionalJson(body).keyed());
  }
  public Fact verifyFact(String factId) { return verifyFact(factId, null, CallOptions.DEFAULT); }
  public Fact verifyFact(String factId, VerifyFactBody body) { return verifyFact(factId, body, CallOptions.DEFAULT); }

  /**
   * Set or lift a legal hold. A held fact can't be changed, deleted, purged or erased. Deleted and expired facts
   * can be held too; one that is being erased can't.
   * <p><code>PUT /v1/memory/facts/{factId}/hold</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public Fact setFactHold(String factId, SetFactHoldBody body, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("PUT", "/v1/memory/facts/{factId}/hold", options).path("factId", factId).json(body).keyed());
  }
  public Fact setFactHold(String factId, SetFactHoldBody body) {
    return setFactHold(factId, body, CallOptions.DEFAULT);
  }

  /**
   * Search facts. <code>keyword</code> finds facts that have every word of <code>query</code>;
   * <code>semantic</code> ranks by cosine similarity to <code>embedding</code>; <code>both</code> merges the two
   * rankings; <code>list</code> gives the newest.
   * <p><code>POST /v1/memory/retrieve</code>.
   */
  public RetrieveResult retrieve(RetrieveBody body, CallOptions options) {
    return transport.fetch(RetrieveResult.class,
        new Call("POST", "/v1/memory/retrieve", options).json(body));
  }
  public RetrieveResult retrieve(RetrieveBody body) { return retrieve(body, CallOptions.DEFAULT); }

  /**
   * Preview an erasure. Changes nothing, and holds up no write.
   * <p><code>POST /v1/memory/erasures/preview</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public ErasurePreview previewErasure(ErasureSelector body, CallOptions options) {
    return transport.fetch(ErasurePreview.class,
        new Call("POST", "/v1/memory/erasures/preview", options).json(body));
  }
  public ErasurePreview previewErasure(ErasureSelector body) { return previewErasure(body, CallOptions.DEFAULT); }

  /**
   * Find the erasures of a person or record. Matches by keyed hash, which ties a receipt to the request behind it.
   * A server with no ledger key can't tell, and answers 409 <code>erasure-unmatchable</code>.
   * <p><code>POST /v1/memory/erasures/lookup</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public ErasureLookup lookupErasures(ErasureSelector body, CallOptions options) {
    return transport.fetch(ErasureLookup.class,
        new Call("POST", "/v1/memory/erasures/lookup", options).json(body));
  }
  public ErasureLookup lookupErasures(ErasureSelector body) { return lookupErasures(body, CallOptions.DEFAULT); }

  /**
   * Get the signed receipt of an erasure. It says what was cleared and kept, and how the database's files stand
   * now. An unfinished erasure gets 409 <code>erasure-not-completed</code>, and a server with no signing key 404
   * <code>signing-not-configured</code>.
   * <p><code>GET /v1/memory/erasures/{erasureId}/receipt</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public SignedBundle getErasureReceipt(String erasureId, CallOptions options) {
    return transport.fetch(SignedBundle.class,
        new Call("GET", "/v1/memory/erasures/{erasureId}/receipt", options).path("erasureId", erasureId));
  }
  public SignedBundle getErasureReceipt(String erasureId) {
    return getErasureReceipt(erasureId, CallOptions.DEFAULT);
  }

  /**
   * Remove erased bytes from the database's files. Rewrites the tables that erasures and purges have touched, and
   * drops the old write-ahead log. Each table is locked for every tenant while it is rewritten, so only the first
   * tenant's admins may ask. It can take minutes. A second call meanwhile gets 409 <code>scrub-in-progress</code>.
   * <p><code>POST /v1/memory/erasures/scrub</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public ScrubResult scrubErasures(CallOptions options) {
    return transport.fetch(ScrubResult.class,
        new Call("POST", "/v1/memory/erasures/scrub", options));
  }
  public ScrubResult scrubErasures() { return scrubErasures(CallOptions.DEFAULT); }

  /**
   * Export all that an erasure would clear. For a request of access or portability. A selector that is being
   * erased gets 409 <code>erasure-in-progress</code>.
   * <p><code>POST /v1/memory/access-export</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public AccessExport exportAccess(ErasureSelector body, CallOptions options) {
    return new AccessExport(transport.open(
        new Call("POST", "/v1/memory/access-export", options).json(body)));
  }
  public AccessExport exportAccess(ErasureSelector body) { return exportAccess(body, CallOptions.DEFAULT); }
}
