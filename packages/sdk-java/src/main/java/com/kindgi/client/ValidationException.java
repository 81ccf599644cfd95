package com.kindgi.client;

/** The client refused a value, and sent nothing. */
public final class ValidationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public ValidationException(String field, String fault) {
    super("`" + field + "` " + fault + ".");
  }

  ValidationException(String message, Throwable cause) {
    super(message, cause);
  }
}
