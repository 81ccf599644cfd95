package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Background;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.CreateTenantBody;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** The repository's servers. Each starts on first use, and stops with the tests. */
final class Servers {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  private static final Map<String, String> URLS = new HashMap<>();
  private static final Path DEV_FOLDER =
      ROOT.resolve("packages/sdk-java/target/dev-" + UUID.randomUUID());

  static String cases() {
    return node(ROOT, "http://", "--import", "tsx", "packages/transport-cases/src/main.ts");
  }

  static String mock() {
    return node(ROOT, "http://", "packages/mock-server/bin/kindgi-mock.js", "--port", "0");
  }

  static String dev() {
    return node(
        DEV_FOLDER,
        "Kindgi is ready",
        ROOT.resolve("packages/cli/bin/kindgi.js").toString(),
        "dev",
        "--port",
        "0");
  }

  /** The token of a new tenant on the real server. */
  static String newToken() {
    Kindgi owner = Kindgi.builder().baseUrl(dev()).build(Map.of(), DEV_FOLDER);
    return owner
        .tenants()
        .create(CreateTenantBody.builder().name(UUID.randomUUID().toString()).build())
        .token();
  }

  static Kindgi newTenant() {
    return Kindgi.builder().baseUrl(dev()).token(newToken()).build();
  }

  static ProcessBuilder plainProcess(Path folder, List<String> command) {
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("KINDGI_") || name.equals("NODE_ENV"));
    return process;
  }

  static JsonNode json(String path) throws IOException {
    return Wire.JSON.readTree(ROOT.resolve(path).toFile());
  }

  /** The URL at the end of the line that starts with {@code ready}. */
  private static synchronized String node(Path folder, String ready, String... arguments) {
    List<String> command = Stream.concat(Stream.of("node"), Stream.of(arguments)).toList();
    return URLS.computeIfAbsent(
        command.toString(),
        name -> {
          try {
            ProcessBuilder builder =
                plainProcess(Files.createDirectories(folder), command).redirectErrorStream(true);
            builder
                .environment()
                .putAll(
                    Map.of("KINDGI_LOG_LEVEL", "error", "KINDGI_COMPLIANCE_CLASSIFIER", "shipped"));
            Process process = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process, folder)));
            BufferedReader output = process.inputReader(UTF_8);
            List<String> before = new ArrayList<>();
            String line =
                output
                    .lines()
                    .peek(before::add)
                    .filter(text -> text.startsWith(ready))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new AssertionError(
                                name + " did not start. Run `npm run build`. " + before));
            Background.SHARED.call(() -> output.lines().count());
            return line.substring(line.lastIndexOf(' ') + 1);
          } catch (IOException error) {
            throw new UncheckedIOException(error);
          }
        });
  }

  private static void stop(Process process, Path folder) {
    process.destroy();
    process.onExit().join();
    if (folder.equals(DEV_FOLDER)) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Collections.reverseOrder()).forEach(file -> file.toFile().delete());
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }
}
