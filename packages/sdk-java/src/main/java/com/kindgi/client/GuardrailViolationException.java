package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** A guardrail stopped the run. */
public final class GuardrailViolationException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public GuardrailViolationException(Failure failure) {
    super("guardrail-violation", failure, null);
  }
}
