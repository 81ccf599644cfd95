package com.kindgi.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Failure;
import com.kindgi.client.core.Wire;
import java.util.ArrayList;
import java.util.List;

/** The server refused the request as malformed or too large. */
public final class InvalidRequestException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public record Issue(String path, String message) {}

  public InvalidRequestException(Failure failure) {
    super("invalid-request", failure, null);
  }

  /** The fields at fault, where the server lists them. */
  public List<Issue> issues() {
    List<Issue> issues = new ArrayList<>();
    for (JsonNode issue : Wire.JSON.<JsonNode>valueToTree(details()).path("issues")) {
      issues.add(new Issue(issue.path("path").asText(), issue.path("message").asText()));
    }
    return issues;
  }
}
