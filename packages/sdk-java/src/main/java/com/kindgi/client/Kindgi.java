package com.kindgi.client;

import com.kindgi.client.core.Background;
import com.kindgi.client.core.Transport;
import com.kindgi.client.resources.Resources;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;

/** The client. Make one and share it: it is safe across threads, and reuses its connections. */
public final class Kindgi extends Resources {
  private final Background background;

  private Kindgi(Transport transport, Background background) {
    super(transport);
    this.background = background;
  }

  /** Uses KINDGI_API_URL and KINDGI_API_TOKEN, or else the running {@code kindgi dev}. */
  public static Kindgi create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public Memory memory() {
    return new Memory(transport);
  }

  @Override
  public Runs runs() {
    return new Runs(this, transport, Runs.HEARTBEAT);
  }

  /** The same calls, as futures. */
  public KindgiAsync async() {
    return new KindgiAsync(this, background);
  }

  public static final class Builder {
    private String baseUrl;
    private String token;
    private HttpClient http;
    private Background background = Background.SHARED;
    private CallOptions defaults =
        new CallOptions(Duration.ofSeconds(60), 2, null, Map.of("user-agent", "kindgi-java"));

    private Builder() {}

    /** May have a path, as behind a proxy. */
    public Builder baseUrl(String value) {
      baseUrl = value;
      return this;
    }

    public Builder token(String value) {
      token = value;
      return this;
    }

    /** For a whole call: every try, and the answer's body. 60 seconds unless set. */
    public Builder timeout(Duration value) {
      defaults = defaults.withTimeout(Objects.requireNonNull(value, "timeout"));
      return this;
    }

    /** Tries after the first, of a read or a keyed write. 2 unless set. */
    public Builder maxRetries(int value) {
      defaults = defaults.withMaxRetries(value);
      return this;
    }

    public Builder header(String name, String value) {
      defaults = defaults.withHeader(name, value);
      return this;
    }

    /** For a proxy or a trust store of your own. */
    public Builder httpClient(HttpClient value) {
      if (value.followRedirects() != HttpClient.Redirect.NEVER) {
        throw new ValidationException(
            "httpClient", "must not follow redirects, which turn a write into a GET");
      }
      http = value;
      return this;
    }

    /** Where {@link Kindgi#async()} runs calls. Each holds a thread until it is answered. */
    public Builder executor(Executor value) {
      background = new Background(Objects.requireNonNull(value, "executor"));
      return this;
    }

    /** Throws {@link IllegalStateException} if it finds no URL or no token. */
    public Kindgi build() {
      return build(System.getenv(), Path.of(""));
    }

    Kindgi build(Map<String, String> environment, Path folder) {
      Connection connection = Connection.resolve(baseUrl, token, environment, folder);
      // Over plain HTTP, the JDK's default would ask every server and proxy to upgrade to h2c.
      HttpClient client =
          http != null
              ? http
              : HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
      CallOptions options = defaults.withHeader("authorization", "Bearer " + connection.token);
      return new Kindgi(new Transport(client, connection.baseUrl, options), background);
    }
  }
}
