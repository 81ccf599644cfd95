package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples on the built jars, outside the checkout. {@code npm test java} builds those
 * first.
 */
class ExamplesIT {
  private static final String PURGED =
      """
      PublishPolicyResult[policyId=removed-providers, version=1.0.0]
      due: provider old-gateway, by removed-providers
      purged: 1
      """;

  @TempDir Path folder;

  @Test
  void javaPublishesAPolicyAndSweeps() throws Exception {
    assertEquals(PURGED, runJava("PurgeRemovedProviders.java"));
  }

  @Test
  void javaErasesAPersonAndChecksTheReceipt() throws Exception {
    assertEquals(
        "facts held: 1\nerasure: completed\nreceipt valid: true\nfacts held: 0\n",
        runJava("EraseAPerson.java"));
  }

  @Test
  void scalaPublishesAPolicyAndSweeps() throws Exception {
    assertEquals(PURGED, runScala("example.PurgeRemovedProviders"));
  }

  @Test
  void scalaRecordsATurnAndIsToldOfAnUnconvertedMap() throws Exception {
    assertEquals(
        "refused: true\nreply: Noted.\nerasure: completed\n", runScala("example.EraseAPerson"));
  }

  private String runJava(String file) throws Exception {
    Files.copy(Servers.ROOT.resolve("examples/java").resolve(file), folder.resolve(file));
    return run("packages/sdk-java/target", file);
  }

  private String runScala(String mainClass) throws Exception {
    return run("examples/scala/target", mainClass);
  }

  private String run(String target, String program) throws Exception {
    for (String jars : List.of(target, target + "/lib")) {
      try (var files = Files.newDirectoryStream(Servers.ROOT.resolve(jars), "*[0-9].jar")) {
        for (Path jar : files) {
          Files.copy(jar, folder.resolve(jar.getFileName()));
        }
      }
    }
    Files.write(
        folder.resolve(".kindgirc.json"),
        Json.write(Map.of("apiUrl", Servers.dev(), "token", Servers.newToken())));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path errors = folder.resolve("errors.txt");
    Process process =
        Servers.plainProcess(
                folder,
                List.of(
                    java, "-XX:TieredStopAtLevel=1", "-cp", "." + File.separator + "*", program))
            .redirectError(errors.toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), Files.readString(errors));
    return output.replace(System.lineSeparator(), "\n");
  }
}
