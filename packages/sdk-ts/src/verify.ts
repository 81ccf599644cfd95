import type { SignedBundle, SigningAlgorithm } from './generated/types.ts';

/** Public keys in PEM, or an entry of `exportSigningKeys.list()`. */
export type TrustedKey = string | { publicKeyPem: string; keyId?: string };

export interface Verification {
  valid: boolean;
  /** `its-own-key` shows only that the bundle is intact: anyone can sign one with a key of their own. */
  checkedAgainst: 'trusted-keys' | 'its-own-key';
  /** As the bundle states it. The id is not signed. */
  signingKeyId: string;
  /** Why it is not valid. */
  issues?: string[];
  /** The signed document. Given only when valid. */
  body?: Record<string, unknown>;
  notes?: string[];
}

const ALGORITHMS = new Map<SigningAlgorithm, Algorithm & Partial<EcKeyImportParams & EcdsaParams>>([
  ['ed25519', { name: 'Ed25519' }],
  ['ecdsa-p256-sha256', { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }],
]);
const TEXT_FIELDS = ['bundle', 'signature', 'publicKey', 'signingKeyId'] as const;
const ALWAYS_SIGNED = ['tenantId', 'exportedAt', 'bundleSchemaVersion'];

class Flaw extends Error {}

function insist(condition: unknown, issue: string): asserts condition {
  if (!condition) throw new Flaw(issue);
}

function fromBase64(text: string, field: string): Uint8Array<ArrayBuffer> {
  let binary = '';
  try {
    binary = atob(text);
  } catch {}
  // atob overlooks spaces and spare bits, so a changed character could otherwise pass.
  insist(btoa(binary) === text, `\`${field}\` is not base64.`);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** The base64 of each public key in a PEM text. */
const keysIn = (pem: string): string[] =>
  Array.from(
    String(pem).matchAll(/-----BEGIN PUBLIC KEY-----([^-]+)-----END PUBLIC KEY-----/g),
    ([, key = '']) => key.replace(/\s/g, ''),
  );

function checkTrust(key: string, signingKeyId: string, trustedKeys: readonly TrustedKey[]): void {
  const trusted = trustedKeys.flatMap((entry, index) => {
    const { publicKeyPem, keyId = signingKeyId } =
      entry && typeof entry === 'object' ? entry : { publicKeyPem: entry };
    const keys = keysIn(publicKeyPem);
    insist(
      keys.length > 0,
      `Trusted key ${index + 1} is not PEM text that starts with -----BEGIN PUBLIC KEY-----.`,
    );
    return keys.includes(key) ? [keyId] : [];
  });
  insist(trusted.length > 0, '`publicKey` is not one of the trusted keys.');
  insist(trusted.includes(signingKeyId), '`signingKeyId` is not the id of the trusted key.');
}

async function checkSignature(envelope: SignedBundle, key: string, bytes: BufferSource): Promise<void> {
  const algorithm = ALGORITHMS.get(envelope.algorithm);
  insist(algorithm, '`algorithm` must be ed25519 or ecdsa-p256-sha256.');
  const publicKey = await crypto.subtle
    .importKey('spki', fromBase64(key, 'publicKey'), algorithm, false, ['verify'])
    .catch((error) => {
      // A runtime that lacks the algorithm says nothing about the bundle.
      throw error.name === 'DataError'
        ? new Flaw(`\`publicKey\` is not an ${envelope.algorithm} key.`)
        : error;
    });
  const signature = fromBase64(envelope.signature, 'signature');
  insist(
    await crypto.subtle.verify(algorithm, publicKey, signature, bytes),
    '`signature` does not match `bundle`.',
  );
}

function readBody(envelope: SignedBundle, bytes: BufferSource): Record<string, unknown> {
  let body: Record<string, unknown> | undefined;
  try {
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch {}
  insist(body && typeof body === 'object', '`bundle` does not hold a JSON object.');
  const stated: Record<string, unknown> = { ...envelope };
  for (const field of [
    ...ALWAYS_SIGNED,
    ...Object.keys(stated).filter((name) => Object.hasOwn(body, name)),
  ]) {
    insist(
      field in body && JSON.stringify(stated[field]) === JSON.stringify(body[field]),
      `\`${field}\` differs from the signed one.`,
    );
  }
  // `kind` is not signed, so the document's shape has to vouch for it.
  const kind = body.records ? 'compliance' : body.entry ? 'erasure-receipt' : undefined;
  insist(kind && envelope.kind === kind, '`kind` does not fit the signed document.');
  return body;
}

/** Checks a compliance export or an erasure receipt, with no request. A bad one gives `valid: false` and its issue. */
export async function verifySignedExport(
  bundle: SignedBundle,
  { trustedKeys }: { trustedKeys?: readonly TrustedKey[] } = {},
): Promise<Verification> {
  const checkedAgainst = trustedKeys ? 'trusted-keys' : 'its-own-key';
  const signingKeyId = bundle?.signingKeyId;
  try {
    for (const field of TEXT_FIELDS) insist(typeof bundle?.[field] === 'string', `\`${field}\` is missing.`);
    insist(bundle.canonicalization === 'sorted-key-json', '`canonicalization` must be sorted-key-json.');
    const [key, ...more] = keysIn(bundle.publicKey);
    insist(key && more.length === 0, '`publicKey` is not one public key in PEM.');
    if (trustedKeys) checkTrust(key, signingKeyId, trustedKeys);
    const bytes = fromBase64(bundle.bundle, 'bundle');
    await checkSignature(bundle, key, bytes);
    const verified: Verification = {
      valid: true,
      checkedAgainst,
      signingKeyId,
      body: readBody(bundle, bytes),
    };
    return trustedKeys
      ? verified
      : { ...verified, notes: ['To learn who signed it, check it against a key that you trust.'] };
  } catch (error) {
    if (error instanceof Flaw) return { valid: false, checkedAgainst, signingKeyId, issues: [error.message] };
    throw error;
  }
}
