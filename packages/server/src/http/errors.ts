const STATUS = {
  'bad-input': 400,
  'scope-mismatch': 400,
  'validation-failed': 400,
  'kind-not-applied': 400,
  'retention-over-limit': 400,
  'blob-hash-mismatch': 400,
  'item-not-found': 400,
  'judge-class-not-applicable': 400,
  'draft-quotes-case': 400,
  'auth-missing': 401,
  'auth-expired': 401,
  'auth-revoked': 401,
  'webhook-refused': 401,
  'permission-denied': 403,
  'not-found': 404,
  'route-not-found': 404,
  'approval-not-found': 404,
  'conversation-not-found': 404,
  'fact-not-found': 404,
  'provenance-not-found': 404,
  'run-not-found': 404,
  'token-not-found': 404,
  'policy-not-found': 404,
  'registry-entry-not-found': 404,
  'principal-not-found': 404,
  'compliance-evidence-not-found': 404,
  'signing-not-configured': 404,
  'signing-key-not-found': 404,
  'blob-not-found': 404,
  'judgment-not-found': 404,
  'judge-class-not-found': 404,
  'judging-rule-not-found': 404,
  'judging-item-not-found': 404,
  'eval-suite-not-found': 404,
  'eval-run-not-found': 404,
  'cost-record-not-found': 404,
  'webhook-not-found': 404,
  'webhooks-not-configured': 404,
  'project-not-found': 404,
  'approval-open': 409,
  'approval-terminal': 409,
  'conversation-closed': 409,
  'erasure-in-progress': 409,
  'fact-changed': 409,
  'idempotency-key-body-mismatch': 409,
  'idempotency-key-in-flight': 409,
  'legal-hold': 409,
  'run-already-terminal': 409,
  'run-not-running': 409,
  'run-not-waiting': 409,
  'policy-already-registered': 409,
  'policy-scope-taken': 409,
  'policy-scope-changed': 409,
  'already-registered': 409,
  'run-not-finished': 409,
  'judge-class-name-taken': 409,
  'judging-item-not-open': 409,
  'erasure-not-completed': 409,
  'erasure-unmatchable': 409,
  'scrub-in-progress': 409,
  'record-gone': 410,
  'run-erased': 410,
  'policy-gone': 410,
  'webhook-gone': 410,
  'request-too-large': 413,
  'artifact-too-large': 413,
  'semantic-unavailable': 422,
  'internal-server-error': 500,
  'compliance-export-failed': 500,
  'database-busy': 503,
  'ledger-unavailable': 503,
  'webhook-deferred': 503,
} as const;

export type ErrorCode = keyof typeof STATUS;

/** A refusal that the caller is told about. Inside a write it also rolls the transaction back. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details?: Record<string, unknown>,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
    this.status = STATUS[code];
  }
}

/** A 400 that names the field: `rule` completes the sentence, as in "must not be blank". */
export function badInput(path: string, rule: string): ApiError {
  const message = `${path ? `\`${path}\`` : 'The body'} ${rule}.`;
  return new ApiError('bad-input', message, { issues: [{ path, message }] });
}

/** For `?? fail(...)`. */
export function fail(error: ApiError): never {
  throw error;
}

/** The answer to a repeated write whose record has since been erased or purged. */
export const recordGone = (): ApiError =>
  new ApiError('record-gone', 'This request was done before, and its record has since been removed.');
