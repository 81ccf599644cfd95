package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.kindgi.client.models.Artifact;
import com.kindgi.client.models.UploadArtifactBody;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransfersTest {
  private static final String RECORD =
      "{\"store\":\"memory_facts\",\"record\":{\"content\":\"zoë\"}}\n";
  private static final String DONE = "{\"done\":true,\"counts\":{\"memory_facts\":1}}\n";

  @TempDir Path folder;

  private static AccessExport export(String text) {
    return new AccessExport(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3_000_000})
  void downloadsTheBytesThatWereUploaded(int size) throws IOException {
    Kindgi kindgi = Servers.newTenant();
    byte[] bytes = new byte[size];
    new Random(1).nextBytes(bytes);
    Upload file = Upload.of(Files.write(folder.resolve("scan 1.png"), bytes));
    Artifact artifact =
        kindgi
            .artifacts()
            .upload(UploadArtifactBody.builder().file(file).tags(Map.of("by", "zoë")).build());
    assertEquals(
        List.of("scan 1.png", "image/png", Map.of("by", "zoë")),
        List.of(artifact.name(), artifact.contentType(), artifact.tags()));
    try (Download download = kindgi.artifacts().download(artifact.blobId())) {
      assertArrayEquals(bytes, download.readAllBytes());
    }
  }

  @Test
  void aFileNameStaysAName() {
    String name = "zoë's \"notes\".txt";
    var body = UploadArtifactBody.builder().file(Upload.of(name, new byte[1])).build();
    assertEquals(name, Servers.newTenant().artifacts().upload(body).name());
  }

  @Test
  void readsAndSavesWhatIsHeldAboutAPerson() throws IOException {
    Kindgi kindgi = Servers.newTenant();
    Samples.noteAbout(kindgi, "ann");
    Path file = folder.resolve("ann.ndjson");
    assertEquals(
        1, kindgi.memory().exportAccess(Samples.person("ann")).saveTo(file).get("memory_facts"));
    try (AccessExport live = kindgi.memory().exportAccess(Samples.person("ann"));
        AccessExport saved = new AccessExport(Files.newInputStream(file))) {
      List<AccessExport.Entry> entries = live.stream().toList();
      assertTrue(entries.toString().contains("Likes tea"));
      assertEquals(entries, saved.stream().toList());
    }
  }

  @Test
  void anExportThatIsCutOffAnywhereIsAnError() throws IOException {
    String whole = (RECORD + DONE).strip();
    for (int length = 0; length < whole.length(); length++) {
      String part = whole.substring(0, length);
      assertThrows(ServerException.class, () -> export(part).stream().toList(), part);
      assertThrows(ServerException.class, () -> export(part).saveTo(folder.resolve("part")));
    }
    assertArrayEquals(new String[0], folder.toFile().list());
    assertThrows(ServerException.class, () -> export(DONE + RECORD).stream().toList());
  }

  @Test
  void readsAnExportAsWindowsSavesIt() {
    assertEquals(
        export(RECORD + DONE).stream().toList(),
        export("\ufeff" + (RECORD + "\n" + DONE).replace("\n", "\r\n")).stream().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"cut-body", "stalled-body"})
  void aDownloadThatBreaksNeverSeemsToEnd(String fault) {
    Kindgi kindgi =
        Kindgi.builder()
            .baseUrl(Servers.cases() + "/play/" + fault + "/" + UUID.randomUUID())
            .token("t")
            .timeout(Duration.ofSeconds(1))
            .maxRetries(0)
            .build();
    try (Download download = kindgi.artifacts().download("a")) {
      assertThrows(IOException.class, download::readAllBytes);
      assertThrows(IOException.class, download::read);
    } catch (NetworkException beforeTheHeadersWereHandedOver) {
      assertEquals("network", beforeTheHeadersWereHandedOver.code());
    }
  }
}
