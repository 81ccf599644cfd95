// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.AccessExport;
import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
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
import java.util.concurrent.CompletableFuture;

/** The calls of {@link MemoryResource}, as futures. */
public class MemoryResourceAsync {
  private final MemoryResource blocking;
  private final Background background;

  protected MemoryResourceAsync(MemoryResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<MemoryErasureCreated> createErasure(ErasureSelector body) {
    return background.call(() -> blocking.createErasure(body));
  }
  public CompletableFuture<MemoryErasureCreated> createErasure(ErasureSelector body, CallOptions options) {
    return background.call(() -> blocking.createErasure(body, options));
  }

  public CompletableFuture<MemoryErasurePage> listErasures() {
    return background.call(() -> blocking.listErasures());
  }
  public CompletableFuture<MemoryErasurePage> listErasures(MemoryListErasuresParams params) {
    return background.call(() -> blocking.listErasures(params));
  }
  public CompletableFuture<MemoryErasurePage> listErasures(MemoryListErasuresParams params, CallOptions options) {
    return background.call(() -> blocking.listErasures(params, options));
  }

  public CompletableFuture<ErasureLedger> exportErasures() {
    return background.call(() -> blocking.exportErasures());
  }
  public CompletableFuture<ErasureLedger> exportErasures(CallOptions options) {
    return background.call(() -> blocking.exportErasures(options));
  }

  public CompletableFuture<ReplayErasuresResult> replayErasures(ReplayErasuresBody body) {
    return background.call(() -> blocking.replayErasures(body));
  }
  public CompletableFuture<ReplayErasuresResult> replayErasures(ReplayErasuresBody body, CallOptions options) {
    return background.call(() -> blocking.replayErasures(body, options));
  }

  public CompletableFuture<MemoryErasure> getErasure(String erasureId) {
    return background.call(() -> blocking.getErasure(erasureId));
  }
  public CompletableFuture<MemoryErasure> getErasure(String erasureId, MemoryGetErasureParams params) {
    return background.call(() -> blocking.getErasure(erasureId, params));
  }
  public CompletableFuture<MemoryErasure> getErasure(
      String erasureId, MemoryGetErasureParams params, CallOptions options) {
    return background.call(() -> blocking.getErasure(erasureId, params, options));
  }

  public CompletableFuture<MemoryErasure> resumeErasure(String erasureId) {
    return background.call(() -> blocking.resumeErasure(erasureId));
  }
  public CompletableFuture<MemoryErasure> resumeErasure(String erasureId, ResumeErasureBody body) {
    return background.call(() -> blocking.resumeErasure(erasureId, body));
  }
  public CompletableFuture<MemoryErasure> resumeErasure(
      String erasureId, ResumeErasureBody body, CallOptions options) {
    return background.call(() -> blocking.resumeErasure(erasureId, body, options));
  }

  public CompletableFuture<Fact> writeFact(WriteFactBody body) {
    return background.call(() -> blocking.writeFact(body));
  }
  public CompletableFuture<Fact> writeFact(WriteFactBody body, CallOptions options) {
    return background.call(() -> blocking.writeFact(body, options));
  }

  public CompletableFuture<FactPage> listFacts() { return background.call(() -> blocking.listFacts()); }
  public CompletableFuture<FactPage> listFacts(MemoryListFactsParams params) {
    return background.call(() -> blocking.listFacts(params));
  }
  public CompletableFuture<FactPage> listFacts(MemoryListFactsParams params, CallOptions options) {
    return background.call(() -> blocking.listFacts(params, options));
  }

  public CompletableFuture<Fact> getFact(String factId) { return background.call(() -> blocking.getFact(factId)); }
  public CompletableFuture<Fact> getFact(String factId, MemoryGetFactParams params) {
    return background.call(() -> blocking.getFact(factId, params));
  }
  public CompletableFuture<Fact> getFact(String factId, MemoryGetFactParams params, CallOptions options) {
    return background.call(() -> blocking.getFact(factId, params, options));
  }

  public CompletableFuture<Fact> deleteFact(String factId) {
    return background.call(() -> blocking.deleteFact(factId));
  }
  public CompletableFuture<Fact> deleteFact(String factId, MemoryDeleteFactParams params) {
    return background.call(() -> blocking.deleteFact(factId, params));
  }
  public CompletableFuture<Fact> deleteFact(String factId, MemoryDeleteFactParams params, CallOptions options) {
    return background.call(() -> blocking.deleteFact(factId, params, options));
  }

  public CompletableFuture<FactRevisions> listFactRevisions(String factId) {
    return background.call(() -> blocking.listFactRevisions(factId));
  }
  public CompletableFuture<FactRevisions> listFactRevisions(String factId, CallOptions options) {
    return background.call(() -> blocking.listFactRevisions(factId, options));
  }

  public CompletableFuture<MemoryLogEntryPage> listFactLog(String factId) {
    return background.call(() -> blocking.listFactLog(factId));
  }
  public CompletableFuture<MemoryLogEntryPage> listFactLog(String factId, MemoryListFactLogParams params) {
    return background.call(() -> blocking.listFactLog(factId, params));
  }
  public CompletableFuture<MemoryLogEntryPage> listFactLog(
      String factId, MemoryListFactLogParams params, CallOptions options) {
    return background.call(() -> blocking.listFactLog(factId, params, options));
  }

  public CompletableFuture<Fact> supersedeFact(String factId, SupersedeFactBody body) {
    return background.call(() -> blocking.supersedeFact(factId, body));
  }
  public CompletableFuture<Fact> supersedeFact(String factId, SupersedeFactBody body, CallOptions options) {
    return background.call(() -> blocking.supersedeFact(factId, body, options));
  }

  public CompletableFuture<Fact> verifyFact(String factId) {
    return background.call(() -> blocking.verifyFact(factId));
  }
  public CompletableFuture<Fact> verifyFact(String factId, VerifyFactBody body) {
    return background.call(() -> blocking.verifyFact(factId, body));
  }
  public CompletableFuture<Fact> verifyFact(String factId, VerifyFactBody body, CallOptions options) {
    return background.call(() -> blocking.verifyFact(factId, body, options));
  }

  public CompletableFuture<Fact> setFactHold(String factId, SetFactHoldBody body) {
    return background.call(() -> blocking.setFactHold(factId, body));
  }
  public CompletableFuture<Fact> setFactHold(String factId, SetFactHoldBody body, CallOptions options) {
    return background.call(() -> blocking.setFactHold(factId, body, options));
  }

  public CompletableFuture<RetrieveResult> retrieve(RetrieveBody body) {
    return background.call(() -> blocking.retrieve(body));
  }
  public CompletableFuture<RetrieveResult> retrieve(RetrieveBody body, CallOptions options) {
    return background.call(() -> blocking.retrieve(body, options));
  }

  public CompletableFuture<ErasurePreview> previewErasure(ErasureSelector body) {
    return background.call(() -> blocking.previewErasure(body));
  }
  public CompletableFuture<ErasurePreview> previewErasure(ErasureSelector body, CallOptions options) {
    return background.call(() -> blocking.previewErasure(body, options));
  }

  public CompletableFuture<ErasureLookup> lookupErasures(ErasureSelector body) {
    return background.call(() -> blocking.lookupErasures(body));
  }
  public CompletableFuture<ErasureLookup> lookupErasures(ErasureSelector body, CallOptions options) {
    return background.call(() -> blocking.lookupErasures(body, options));
  }

  public CompletableFuture<SignedBundle> getErasureReceipt(String erasureId) {
    return background.call(() -> blocking.getErasureReceipt(erasureId));
  }
  public CompletableFuture<SignedBundle> getErasureReceipt(String erasureId, CallOptions options) {
    return background.call(() -> blocking.getErasureReceipt(erasureId, options));
  }

  public CompletableFuture<ScrubResult> scrubErasures() { return background.call(() -> blocking.scrubErasures()); }
  public CompletableFuture<ScrubResult> scrubErasures(CallOptions options) {
    return background.call(() -> blocking.scrubErasures(options));
  }

  public CompletableFuture<AccessExport> exportAccess(ErasureSelector body) {
    return background.call(() -> blocking.exportAccess(body));
  }
  public CompletableFuture<AccessExport> exportAccess(ErasureSelector body, CallOptions options) {
    return background.call(() -> blocking.exportAccess(body, options));
  }
}
