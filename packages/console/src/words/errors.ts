import { KindgiApiError } from '@kindgi/sdk';

const BY_CODE: Record<string, string> = {
  'permission-denied': 'That key is not an admin key. Ask whoever runs this server for one.',
  'legal-hold': 'A fact is under legal hold, so nothing was erased. Lift the hold first.',
  'erasure-in-progress': 'This is already being erased, so it can no longer be read or changed.',
  'approval-terminal': 'Someone else has already decided this.',
  'policy-scope-taken':
    'Another policy now covers these records. Go back to the policies, and change that one.',
  'policy-already-registered':
    'Someone else has just changed this policy. Go back to the policies to see how.',
  'signing-not-configured': 'This server has no key to sign with. The setting is KINDGI_EXPORT_SIGNING_KEY.',
  'database-busy': 'The server can’t reach its database just now. Try again in a moment.',
  'internal-server-error': 'Something went wrong on the server.',
};

export const codeOf = (error: unknown): string | undefined =>
  error instanceof KindgiApiError ? error.error.serverCode : undefined;

/** For `.catch`: what is not there is undefined, and any other error stays one. */
export function ifNotFound(error: unknown): undefined {
  if (error instanceof KindgiApiError && error.error.code === 'not-found') return undefined;
  throw error;
}

export function explain(error: unknown): string {
  if (!(error instanceof KindgiApiError)) return error instanceof Error ? error.message : String(error);
  if (error.error.code === 'network')
    return 'The server did not answer. Check your connection, then try again.';
  const text = BY_CODE[codeOf(error) ?? ''] ?? error.message.replaceAll('`', '');
  return (error.status ?? 0) >= 500 && error.requestId ? `${text} Reference: ${error.requestId}` : text;
}
