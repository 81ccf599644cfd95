import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.kindgi.client.Kindgi;
import com.kindgi.client.Memory;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.ErasureSubject;
import com.kindgi.client.models.ResumeErasureBody;
import com.kindgi.client.resources.MemoryListErasuresParams;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/**
 * Times the Java client against bare HttpClient and Jackson calls, and prints JSON. It needs an
 * admin token and a tenant that it may write to. After {@code mvn package -DskipTests} in the
 * client's folder:
 *
 * <pre>java -cp 'packages/sdk-java/target/classes:packages/sdk-java/target/lib/*' \
 *   bench/clients/java/JavaClient.java URL TOKEN [CALLS]</pre>
 */
public final class JavaClient {
  private static final int PAGE_SIZE = 100;
  private static final String ERASURES = "/v1/memory/erasures";

  /** The least that a program needs: no deadline, no retry, no model, and times left as text. */
  private record Bare(HttpClient http, ObjectMapper json, String url, String token) {
    JsonNode get(String path) throws Exception {
      return send(HttpRequest.newBuilder(URI.create(url + path)));
    }

    JsonNode post(String path, Object body) throws Exception {
      return send(
          HttpRequest.newBuilder(URI.create(url + path))
              .header("content-type", "application/json")
              .header("idempotency-key", UUID.randomUUID().toString())
              .POST(BodyPublishers.ofByteArray(json.writeValueAsBytes(body))));
    }

    private JsonNode send(HttpRequest.Builder request) throws Exception {
      var response =
          http.send(
              request.header("authorization", "Bearer " + token).build(),
              BodyHandlers.ofByteArray());
      if (response.statusCode() != 200) {
        throw new IOException("HTTP " + response.statusCode());
      }
      return json.readTree(response.body());
    }
  }

  private record Step(String name, Callable<?> ours, Callable<?> bare) {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length < 2) {
      System.err.println("Arguments: URL TOKEN [CALLS]");
      System.exit(2);
    }
    int calls = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 500;
    Map<String, List<Double>> ours = new LinkedHashMap<>();
    Map<String, List<Double>> bare = new LinkedHashMap<>();
    Map<String, Double> ratio = new LinkedHashMap<>();
    for (Step step : steps(arguments[0], arguments[1])) {
      List<Double> ourTimes = new ArrayList<>();
      List<Double> bareTimes = new ArrayList<>();
      // The first half warms the JIT up. The clients take turns, so that a busy moment slows both.
      for (int round = 0; round < 2 * calls; round++) {
        boolean oursFirst = round % 2 == 0;
        (oursFirst ? ourTimes : bareTimes).add(time(oursFirst ? step.ours() : step.bare()));
        (oursFirst ? bareTimes : ourTimes).add(time(oursFirst ? step.bare() : step.ours()));
      }
      String column = step.name() + "Ms";
      ours.put(column, ourTimes.subList(calls, 2 * calls));
      bare.put(column, bareTimes.subList(calls, 2 * calls));
      ratio.put(
          step.name(),
          Math.round(100 * median(ours.get(column)) / median(bare.get(column))) / 100.0);
    }
    System.out.println(
        new ObjectMapper()
            .writeValueAsString(new TreeMap<>(Map.of("ours", ours, "bare", bare, "ratio", ratio))));
  }

  private static List<Step> steps(String url, String token) {
    Memory memory = Kindgi.builder().baseUrl(url).token(token).build().memory();
    Bare bare =
        new Bare(
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(),
            new ObjectMapper(),
            url,
            token);
    String id =
        IntStream.range(0, PAGE_SIZE)
            .mapToObj(number -> erase(memory, "java-bench-" + number))
            .toList()
            .get(0);
    return List.of(
        new Step("get", () -> memory.getErasure(id), () -> bare.get(ERASURES + "/" + id)),
        new Step(
            "list",
            () -> memory.listErasures(MemoryListErasuresParams.builder().limit(PAGE_SIZE).build()),
            () -> bare.get(ERASURES + "?limit=" + PAGE_SIZE)),
        new Step(
            "post",
            () -> memory.resumeErasure(id, ResumeErasureBody.builder().force(false).build()),
            () -> bare.post(ERASURES + "/" + id + "/resume", Map.of("force", false))));
  }

  private static String erase(Memory memory, String person) {
    var subject = ErasureSubject.builder().kind(ErasureSubject.Kind.PARTICIPANT).id(person).build();
    return memory
        .waitForErasure(
            memory.createErasure(ErasureSelector.builder().subject(subject).build()).id())
        .id();
  }

  private static double time(Callable<?> call) throws Exception {
    long start = System.nanoTime();
    call.call();
    return (System.nanoTime() - start) / 1000 / 1000.0;
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
