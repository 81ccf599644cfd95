package com.kindgi.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.kindgi.client.models.ApprovalRequest;
import com.kindgi.client.models.ApprovalVerdict;
import com.kindgi.client.models.BeginRunBody;
import com.kindgi.client.models.CompleteApprovalBody;
import com.kindgi.client.models.Fact;
import com.kindgi.client.models.JournalEntry;
import com.kindgi.client.models.JournalRecord;
import com.kindgi.client.models.Run;
import com.kindgi.client.models.RunRecord;
import com.kindgi.client.models.RunStatus;
import com.kindgi.client.models.SuspendRunBody;
import com.kindgi.client.models.SuspendRunResult;
import com.kindgi.client.resources.RunsJournalParams;
import java.io.IOException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TurnsTest {
  private static final BeginRunBody BEGIN =
      BeginRunBody.builder()
          .agent("support")
          .agentVersion("1.0.0")
          .input(Map.of("userMessage", "Hello"))
          .participantId("customer-204")
          .build();

  private final Kindgi kindgi = Servers.newTenant();

  private static RunRecord step(Object payload) {
    return JournalRecord.builder().kind("step").payload(payload).build();
  }

  private static List<Object> steps(Kindgi client) {
    return client
        .runs()
        .journalAll(onlyRun(client).id(), RunsJournalParams.builder().limit(100).build())
        .filter(entry -> entry.kind().equals("step"))
        .map(JournalEntry::payload)
        .toList();
  }

  private static Run onlyRun(Kindgi client) {
    return client.runs().get(client.runs().list().data().get(0).id());
  }

  @Test
  void storesEachRecordOnceInOrderAndAsItWasThen() {
    List<Integer> state = new ArrayList<>(List.of(0));
    String output =
        kindgi
            .runs()
            .withHeartbeat(Duration.ofMillis(5))
            .turn(
                BEGIN,
                turn -> {
                  for (int number = 0; number < 1200; number++) {
                    state.set(0, number);
                    turn.record(step(state));
                  }
                  return "Hi";
                });
    assertEquals(IntStream.range(0, 1200).mapToObj(List::of).toList(), steps(kindgi));
    assertEquals(
        List.of("Hi", "Hi", RunStatus.COMPLETED),
        List.of(output, onlyRun(kindgi).output(), onlyRun(kindgi).status()));
  }

  @Test
  void aBatchWhoseAnswerWasLostIsNotStoredTwice() throws Exception {
    String token = Servers.newToken();
    HttpClient http = HttpClient.newHttpClient();
    AtomicBoolean loseAnswer = new AtomicBoolean();
    try (Stub proxy =
        new Stub(
            request -> {
              Stub.Answer answer = Stub.forward(request, http, Servers.dev(), token);
              return loseAnswer.getAndSet(false) ? new Stub.Answer(502, new byte[0]) : answer;
            })) {
      proxy
          .client
          .runs()
          .withHeartbeat(Duration.ofHours(1))
          .turn(
              BEGIN,
              turn -> {
                turn.record(step(1));
                loseAnswer.set(true);
                assertThrows(ServerException.class, turn::flush);
                turn.record(step(2));
                return null;
              });
      assertEquals(List.of(1, 2), steps(proxy.client));
    }
  }

  @Test
  void workThatThrowsFailsTheRunAndKeepsItsRecords() {
    assertThrows(
        IOException.class,
        () ->
            kindgi
                .runs()
                .turn(
                    BEGIN,
                    turn -> {
                      turn.record(step(1));
                      throw new IOException("The model is down");
                    }));
    assertEquals(
        List.of(RunStatus.FAILED, "The model is down"),
        List.of(onlyRun(kindgi).status(), onlyRun(kindgi).failureMessage()));
    assertEquals(List.of(1), steps(kindgi));
  }

  @Test
  void anOutputThatIsNotJsonFailsTheRun() {
    assertThrows(ValidationException.class, () -> kindgi.runs().turn(BEGIN, turn -> new Object()));
    assertSame(RunStatus.FAILED, onlyRun(kindgi).status());
  }

  @Test
  @Timeout(60)
  void theHeartbeatNoticesACancelledRun() {
    assertThrows(
        ConflictException.class,
        () ->
            kindgi
                .runs()
                .withHeartbeat(Duration.ofMillis(20))
                .turn(
                    BEGIN,
                    turn -> {
                      kindgi.runs().cancel(turn.run().id());
                      while (!turn.stopped()) {
                        Thread.sleep(10);
                      }
                      return "Too late";
                    }));
    assertSame(RunStatus.CANCELLED, onlyRun(kindgi).status());
  }

  @Test
  void aSuspendedTurnGoesOnAfterItsApproval() {
    var approval =
        ApprovalRequest.builder()
            .subjectKind("refund")
            .title("Refund")
            .subjectRef(Map.of("order", 5512))
            .build();
    SuspendRunResult paused =
        kindgi
            .runs()
            .turn(
                BEGIN,
                turn -> {
                  turn.record(step(1));
                  return turn.suspend(
                      SuspendRunBody.builder().state("saved").approval(approval).build());
                });
    String runId = onlyRun(kindgi).id();
    assertThrows(
        ConflictException.class, () -> kindgi.runs().resumeTurn(runId, turn -> "Too early"));
    kindgi
        .approvals()
        .complete(
            paused.approvalId(),
            CompleteApprovalBody.builder().decision(ApprovalVerdict.APPROVE).build());

    String factId =
        kindgi.runs().resumeTurn(runId, turn -> turn.remember("Was " + turn.run().state()));

    Fact fact = kindgi.memory().getFact(factId);
    assertEquals(
        List.of("Was saved", "customer-204"),
        List.of(fact.content(), fact.scope().participantId()));
    assertEquals(List.of(1), steps(kindgi));
  }

  @Test
  void nothingIsRememberedForNobodyOrRecordedAfterTheEnd() {
    AtomicReference<Turn<Run>> ended = new AtomicReference<>();
    kindgi
        .runs()
        .turn(
            BeginRunBody.builder().flow("import").build(),
            turn -> {
              assertThrows(ValidationException.class, () -> turn.remember("Likes tea."));
              return ended.getAndSet(turn);
            });
    assertThrows(IllegalStateException.class, () -> ended.get().record(step(1)));
  }
}
