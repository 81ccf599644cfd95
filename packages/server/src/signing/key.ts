import { createHash, createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import type { ExportSigningKey, SigningAlgorithm } from '@kindgi/sdk/types';
import { refuse } from '../settings/setting.ts';

export type PublicKey = Omit<ExportSigningKey, 'active'>;
export type SigningKey = PublicKey & { privateKey: KeyObject };

function algorithmOf(key: KeyObject, settingName: string): SigningAlgorithm {
  const type = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType;
  if (type === 'ed25519') return 'ed25519';
  return type === 'prime256v1' ? 'ecdsa-p256-sha256' : refuse(settingName, 'an Ed25519 or P-256 key', type);
}

/** The id follows from the key, so replicas agree on it and a retired key keeps it. */
function describe(key: KeyObject, settingName: string): PublicKey {
  const digest = createHash('sha256')
    .update(key.export({ type: 'spki', format: 'der' }))
    .digest('hex');
  return {
    keyId: `ex_${digest.slice(0, 16)}`,
    algorithm: algorithmOf(key, settingName),
    publicKeyPem: key.export({ type: 'spki', format: 'pem' }) as string,
    fingerprint: `sha256:${digest}`,
  };
}

function readOr(read: () => KeyObject, settingName: string, rule: string): KeyObject {
  try {
    return read();
  } catch {
    return refuse(settingName, rule);
  }
}

/** `form` says how the setting holds the key, as in "a file that holds". */
export function readSigningKey(pem: Buffer, settingName: string, form: string): SigningKey {
  const rule = `${form} a private key in PEM with no passphrase, as \`openssl genpkey -algorithm ed25519\` prints`;
  const privateKey = readOr(() => createPrivateKey(pem), settingName, rule);
  return { ...describe(createPublicKey(privateKey), settingName), privateKey };
}

export function readPublicKeys(pems: string, settingName: string): PublicKey[] {
  const rule = 'public keys in PEM, one after another, as `openssl pkey -pubout` prints';
  return pems
    .trim()
    .split(/(?<=-----END [A-Z ]+-----)\s*(?=\S)/)
    .map((pem) => {
      // Node would take the public half of a private key, which has no place in this setting.
      if (!pem.includes('BEGIN PUBLIC KEY')) refuse(settingName, rule);
      return describe(
        readOr(() => createPublicKey(pem), settingName, rule),
        settingName,
      );
    });
}
