import { sign } from 'node:crypto';
import type { SignedBundle } from '@kindgi/sdk/types';
import { ApiError } from '../http/errors.ts';
import type { Context } from '../http/handler.ts';
import type { Settings } from '../settings/index.ts';
import type { SigningKey } from './key.ts';
import { activeKey } from './keyring.ts';
import { sortedJson } from './sorted-json.ts';

const bundleSchemaVersion = '1.0.0';

/** The active key, or a 404. A caller that names a key gets no other. */
export function requireSigningKey(settings: Settings, keyId?: string): SigningKey {
  const key = activeKey(settings);
  if (!key) {
    throw new ApiError(
      'signing-not-configured',
      'This server has no key to sign with: set KINDGI_EXPORT_SIGNING_KEY_PATH or KINDGI_EXPORT_SIGNING_KEY.',
    );
  }
  if (keyId !== undefined && keyId !== key.keyId)
    throw new ApiError('signing-key-not-found', `\`signingKeyId\` must be the active key, ${key.keyId}.`);
  return key;
}

/** Signs `body`, which is plain data, together with `bundleSchemaVersion`, `exportedAt` and `tenantId`. */
export function signBundle(
  { services, tenantId, now }: Pick<Context, 'services' | 'tenantId' | 'now'>,
  kind: SignedBundle['kind'],
  body: object,
): SignedBundle {
  const { privateKey, algorithm, keyId, publicKeyPem } = requireSigningKey(services.settings);
  const stamp = { bundleSchemaVersion, exportedAt: now.toISOString(), tenantId };
  const bytes = Buffer.from(sortedJson({ ...body, ...stamp }));
  const digest = algorithm === 'ed25519' ? null : 'sha256';
  return {
    ...stamp,
    kind,
    bundle: bytes.toString('base64'),
    algorithm,
    signingKeyId: keyId,
    signature: sign(digest, bytes, { key: privateKey, dsaEncoding: 'ieee-p1363' }).toString('base64'),
    publicKey: publicKeyPem,
    canonicalization: 'sorted-key-json',
  };
}
