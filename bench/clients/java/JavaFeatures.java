import com.kindgi.client.AccessExport;
import com.kindgi.client.Json;
import com.kindgi.client.Kindgi;
import com.kindgi.client.Memory;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.ExportEvidenceBody;
import com.kindgi.client.models.RecallBody;
import com.kindgi.client.models.ReplayErasuresBody;
import com.kindgi.client.models.RetrieveBody;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Function;

/** Answers each line `OPERATION FILE` with `[milliseconds, answer]`. The file holds the body. */
public final class JavaFeatures {
  private record Call<Body>(Class<Body> type, Function<Body, Object> send) {
    List<Object> time(Path file) throws IOException {
      Body body = Json.read(Files.readAllBytes(file), type);
      long began = System.nanoTime();
      Object answer = send.apply(body);
      return List.of((System.nanoTime() - began) / 1e6, answer);
    }
  }

  public static void main(String[] arguments) throws IOException {
    Kindgi kindgi = Kindgi.builder().timeout(Duration.ofMinutes(10)).build();
    Memory memory = kindgi.memory();
    Map<String, Call<?>> calls =
        Map.of(
            "retrieve", new Call<>(RetrieveBody.class, memory::retrieve),
            "recall", new Call<>(RecallBody.class, kindgi.conversations()::recall),
            "preview", new Call<>(ErasureSelector.class, memory::previewErasure),
            "export", new Call<>(ErasureSelector.class, who -> messages(memory.exportAccess(who))),
            "evidence",
                new Call<>(ExportEvidenceBody.class, kindgi.compliance().evidence()::export),
            "scrub", new Call<>(Object.class, nothing -> memory.scrubErasures()),
            "replay", new Call<>(ReplayErasuresBody.class, memory::replayErasures));
    System.out.println("ready");
    for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
      String[] request = input.nextLine().split(" ", 2);
      System.out.write(Json.write(calls.get(request[0]).time(Path.of(request[1]))));
      System.out.println();
    }
  }

  private static long messages(AccessExport export) {
    try (export) {
      return export.stream().filter(entry -> entry.store().equals("conversation_messages")).count();
    }
  }
}
