import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { type Classifier, parseClassifier } from '../compliance/classifier.ts';
import { shippedClassifier } from '../compliance/shipped.ts';
import { readPublicKeys, readSigningKey } from '../signing/key.ts';
import { type Parser, privateFile, refuse, setting } from './setting.ts';

const textFile: Parser<string> = (path, name) => {
  if (!isAbsolute(path)) refuse(name, 'an absolute path', JSON.stringify(path));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    return refuse(
      name,
      'a readable file of UTF-8 text',
      `${JSON.stringify(path)} (${(error as Error).message})`,
    );
  }
};

const classifier: Parser<Classifier> = (value, name) => {
  if (value === 'shipped') return shippedClassifier;
  if (!isAbsolute(value))
    refuse(name, '`shipped` or the absolute path of a classifier JSON', JSON.stringify(value));
  return parseClassifier(textFile(value, name), value);
};

export const complianceSettings = {
  classifier: setting(
    'KINDGI_COMPLIANCE_CLASSIFIER',
    '`shipped`, or the absolute path of a classifier JSON. It turns on `/v1/compliance/*`, and purges and holds audit events by kind.',
    classifier,
  ),
  signingKey: setting(
    'KINDGI_EXPORT_SIGNING_KEY',
    'The key that signs exports and receipts: Ed25519 or P-256, as base64 of its PEM. The embedded database makes its own.',
    (value, name) => readSigningKey(Buffer.from(value, 'base64'), name, 'the base64 of'),
  ),
  signingKeyFromFile: setting(
    'KINDGI_EXPORT_SIGNING_KEY_PATH',
    'The same key, as a PEM file of mode 0600.',
    (path, name) => readSigningKey(privateFile(path, name), name, 'a file that holds'),
  ),
  kmsSigningKey: setting(
    'KINDGI_EXPORT_SIGNING_KMS_KEY',
    'Refused: this server does not sign through a key management service.',
    (_, name) => refuse(name, 'unset: this server signs only with a key that it is given'),
  ),
  retiredKeys: setting(
    'KINDGI_EXPORT_SIGNING_RETIRED_PUBLIC_KEYS',
    'The public halves of earlier signing keys, as PEMs one after another. They stay listed, so that old exports verify.',
    readPublicKeys,
  ),
  retiredKeysFromFile: setting(
    'KINDGI_EXPORT_SIGNING_RETIRED_PUBLIC_KEYS_PATH',
    'The same keys, in a file.',
    (path, name) => readPublicKeys(textFile(path, name), name),
  ),
};
