/** A command that did not do all that was asked. Exit code 1. */
export class Failure extends Error {
  constructor(
    readonly tag: string,
    message: string,
    /** What was done all the same. It goes to standard output. */
    readonly result?: unknown,
  ) {
    super(message);
  }
}

/** A command that can't be run as it was given, so nothing was sent. Exit code 2. */
export class UsageError extends Error {}
