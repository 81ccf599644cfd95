package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.kindgi.client.models.CreatedTenant;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.OpenConversationBody;
import com.kindgi.client.models.PolicyKind;
import com.kindgi.client.models.PublishPolicyBody;
import com.kindgi.client.models.PublishPolicyResult;
import com.kindgi.client.models.RecordRunBody;
import com.kindgi.client.models.ReinstatePolicyResult;
import com.kindgi.client.models.RetentionDomain;
import com.kindgi.client.models.SearchConversationsBody;
import com.kindgi.client.models.SnapshotRecord;
import java.net.http.HttpClient;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClientTest {
  @Test
  void recordsPrintWhatIsSetButNoSecret() {
    assertEquals(
        "PublishPolicyResult[policyId=p, version=1.0.0]",
        PublishPolicyResult.builder().policyId("p").version("1.0.0").build().toString());
    assertEquals(
        "CreatedTenant[tenantId=t, token=***]",
        CreatedTenant.builder().tenantId("t").token("kgi_bt_x").build().toString());
  }

  @Test
  void enumsPrintTheirWireValueAndKeepUnknownOnes() {
    assertSame(RetentionDomain.ALL, RetentionDomain.of("*"));
    assertEquals("eval_suite", RetentionDomain.EVAL_SUITE.toString());
    assertEquals(
        RetentionDomain.of("later"), Json.read(Json.write("later"), RetentionDomain.class));
  }

  @Test
  void aUnionKeepsAKindThatItDoesNotKnow() {
    byte[] json =
        "{\"records\":[{\"type\":\"later\",\"a\":1},{\"type\":\"snapshot\",\"state\":null}]}"
            .getBytes(UTF_8);
    RecordRunBody body = Json.read(json, RecordRunBody.class);
    assertInstanceOf(SnapshotRecord.class, body.records().get(1));
    assertEquals(new String(json, UTF_8), new String(Json.write(body), UTF_8));
  }

  @Test
  void readsAnyTimeAsTheJdkDoes() {
    new Random(1)
        .longs(2000, 0, 4_000_000_000_000L)
        .mapToObj(Instant::ofEpochMilli)
        .forEach(time -> assertEquals(time, Json.read(Json.write(time), Instant.class)));
    assertEquals(Instant.EPOCH, Json.read(Json.write("1970-01-01T01:00:00+01:00"), Instant.class));
    assertThrows(
        ValidationException.class,
        () -> Json.read(Json.write("2027-02-30T00:00:00.000Z"), Instant.class));
  }

  @Test
  void aBuilderNamesTheFieldThatIsMissing() {
    var error =
        assertThrows(ValidationException.class, () -> PublishPolicyBody.builder().id("p").build());
    assertEquals("`version` is required in PublishPolicyBody.", error.getMessage());
  }

  @Test
  void anAnswerWithoutARequiredFieldIsAnError() throws Exception {
    try (Stub stub = new Stub(request -> Stub.Answer.ok(Map.of("perDomain", List.of())))) {
      assertEquals(
          "invalid-response",
          assertThrows(ServerException.class, () -> stub.client.retention().sweep()).serverCode());
    }
  }

  @Test
  void aRefusedBodyListsItsIssues() {
    var body =
        PublishPolicyBody.builder()
            .id("p")
            .version("1.0.0")
            .kind(PolicyKind.RETENTION)
            .spec(Map.of("domain", "run", "graceSeconds", 1, "mode", "archive"))
            .build();
    var error =
        assertThrows(
            InvalidRequestException.class, () -> Servers.newTenant().policies().publish(body));
    assertEquals("spec/mode", error.issues().get(0).path());
  }

  @Test
  void refusesSettingsThatWouldGoWrongLater() {
    var error =
        assertThrows(
            ValidationException.class,
            () -> Kindgi.builder().baseUrl("http://127.0.0.1").token("kgi_bt_a\nb").build());
    assertFalse(error.getMessage().contains("kgi_bt_a"));
    assertThrows(
        ValidationException.class,
        () -> Kindgi.builder().baseUrl("127.0.0.1:4000").token("t").build());
    assertThrows(ValidationException.class, () -> CallOptions.DEFAULT.withIdempotencyKey("zoë"));
    assertThrows(
        ValidationException.class,
        () ->
            Kindgi.builder()
                .httpClient(
                    HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build()));
  }

  @Test
  void anyIdArrivesAsItWasGivenFromManyThreads() throws Exception {
    int[] alphabet = "aZ0 /?#%+&=.{}*~\\\"\né🌱".codePoints().toArray();
    Random random = new Random(1);
    try (Stub stub =
        new Stub(
            request ->
                Stub.Answer.ok(
                    Map.of(
                        "policyId",
                        request.uri().getPath(),
                        "version",
                        "1",
                        "wasTombstoned",
                        true)))) {
      Map<String, CompletableFuture<ReinstatePolicyResult>> calls = new HashMap<>();
      for (int count = 0; count < 40; count++) {
        String id =
            new String(
                random.ints(8, 0, alphabet.length).map(index -> alphabet[index]).toArray(), 0, 8);
        calls.put(id, stub.client.async().policies().reinstateVersion(id, "1"));
      }
      calls.forEach(
          (id, call) ->
              assertEquals("/v1/policies/" + id + "/versions/1/reinstate", call.join().policyId()));
      assertEquals(
          40,
          stub.requests.stream()
              .map(request -> request.headers().get("idempotency-key"))
              .distinct()
              .count());
      assertThrows(ValidationException.class, () -> stub.client.policies().get("a\ud83c"));
    }
  }

  @Test
  void aStreamFetchesOnlyThePagesThatAreRead() throws Exception {
    try (Stub stub =
        new Stub(
            request ->
                Stub.Answer.ok(
                    Map.of(
                        "data",
                        List.of(Samples.erasure("running")),
                        "hasMore",
                        true,
                        "nextCursor",
                        "c")))) {
      Stream<MemoryErasure> endless = stub.client.memory().listErasuresAll();
      assertEquals(0, stub.requests.size());
      assertEquals(2, endless.limit(2).toList().size());
      assertEquals(2, stub.requests.size());
    }
  }

  @Test
  void pagesASearchWhoseCursorIsInTheBody() {
    Kindgi kindgi = Servers.newTenant();
    for (String person : List.of("ann", "bo", "ann", "ann")) {
      kindgi
          .conversations()
          .open(
              OpenConversationBody.builder()
                  .agentId("support")
                  .agentVersion("1.0.0")
                  .participantId(person)
                  .build());
    }
    assertEquals(
        3,
        kindgi
            .conversations()
            .searchAll(SearchConversationsBody.builder().participantId("ann").limit(1).build())
            .distinct()
            .count());
  }

  @Test
  void cancellingAFutureStopsItsCall() throws Exception {
    CountDownLatch arrived = new CountDownLatch(1);
    CountDownLatch over = new CountDownLatch(1);
    CompletableFuture<Throwable> stopped = new CompletableFuture<>();
    try (Stub stub =
        new Stub(
            request -> {
              arrived.countDown();
              over.await();
              return Stub.Answer.ok(Map.of());
            })) {
      var call =
          stub.client
              .async()
              .call(
                  () ->
                      stopped.complete(
                          assertThrows(
                              RuntimeException.class, () -> stub.client.memory().getErasure("e"))));
      arrived.await();
      call.cancel(true);
      assertInstanceOf(CancellationException.class, stopped.get(1, TimeUnit.MINUTES));
    } finally {
      over.countDown();
    }
  }
}
