package com.kindgi.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.kindgi.client.models.ErasureSelectorKind;
import com.kindgi.client.models.ErasureStatus;
import com.kindgi.client.models.Fact;
import com.kindgi.client.models.LedgerEntry;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.ReplayErasuresBody;
import com.kindgi.client.models.ReplayErasuresResult;
import com.kindgi.client.models.SetFactHoldBody;
import com.kindgi.client.models.UnmatchedErasure;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ErasuresTest {
  @Test
  void erasesOnePersonAndReplaysTheLedger() throws Exception {
    Kindgi kindgi = Servers.newTenant();
    Fact gone = Samples.noteAbout(kindgi, "a_b");
    Fact kept = Samples.noteAbout(kindgi, "a-b");

    String id = kindgi.memory().createErasure(Samples.person("a_b")).id();
    MemoryErasure erasure = kindgi.memory().waitForErasure(id, Duration.ofMinutes(1));

    assertSame(ErasureStatus.COMPLETED, erasure.status());
    assertEquals(1, erasure.counts().get("memory_facts"));
    assertThrows(NotFoundException.class, () -> kindgi.memory().getFact(gone.id()));
    assertEquals(List.of(kept), kindgi.memory().listFactsAll().toList());
    var ledger =
        ReplayErasuresBody.builder().erasures(kindgi.memory().exportErasures().data()).build();
    assertEquals(List.of(id), kindgi.memory().replayErasures(ledger).restored());
  }

  @Test
  void aHoldRefusesTheErasureAndNamesTheFact() {
    Kindgi kindgi = Servers.newTenant();
    Fact fact = Samples.noteAbout(kindgi, "held");
    kindgi.memory().setFactHold(fact.id(), SetFactHoldBody.builder().legalHold(true).build());
    var error = assertThrows(ConflictException.class, () -> Samples.erase(kindgi, "held"));
    assertEquals("legal-hold", error.serverCode());
    assertEquals(List.of(fact.id()), error.details().get("factIds"));
  }

  @Test
  void replaysALedgerLongerThanOneRequestTakes() {
    List<LedgerEntry> ledger =
        Stream.generate(
                () ->
                    LedgerEntry.builder()
                        .id(UUID.randomUUID().toString())
                        .selectorKind(ErasureSelectorKind.PARTICIPANT)
                        .requestedBy("user:admin")
                        .status(ErasureStatus.COMPLETED)
                        .createdAt(Instant.now())
                        .build())
            .limit(10_001)
            .toList();
    ReplayErasuresResult result =
        Servers.newTenant()
            .async()
            .memory()
            .replayErasures(
                ReplayErasuresBody.builder().erasures(ledger).build(),
                CallOptions.DEFAULT.withIdempotencyKey("after-restore"))
            .join();
    assertEquals(
        ledger.stream().map(LedgerEntry::id).sorted().toList(),
        result.unmatched().stream().map(UnmatchedErasure::id).sorted().toList());
  }

  @Test
  void waitingReportsEachChangeOnceAndEndsAtASharedFlow() throws Exception {
    Iterator<String> statuses =
        List.of("pending", "pending", "running", "waiting-on-run").iterator();
    try (Stub stub = new Stub(request -> Stub.Answer.ok(Samples.erasure(statuses.next())))) {
      List<String> progress = new ArrayList<>();
      stub.client
          .memory()
          .waitForErasure(
              "e", Duration.ofMinutes(1), erasure -> progress.add(erasure.status().value()));
      assertEquals(List.of("pending", "running", "waiting-on-run"), progress);
    }
  }

  @Test
  void waitingThrowsWhenTheErasureFails() throws Exception {
    try (Stub stub = new Stub(request -> Stub.Answer.ok(Samples.erasure("failed")))) {
      var error =
          assertThrows(ServerException.class, () -> stub.client.memory().waitForErasure("e"));
      assertEquals("erasure-failed", error.serverCode());
      assertTrue(error.getMessage().contains("persistence-error"));
    }
  }

  @Test
  void waitingGivesUpAtItsTimeoutWithoutATightLoop() throws Exception {
    try (Stub stub = new Stub(request -> Stub.Answer.ok(Samples.erasure("running")))) {
      assertThrows(
          TimeoutException.class,
          () -> stub.client.memory().waitForErasure("e", Duration.ofMillis(300)));
      assertTrue(stub.requests.size() <= 5);
    }
  }
}
