import { generateKeyPairSync } from 'node:crypto';
import { verifySignedExport } from '@kindgi/sdk';
import { describe, expect, test } from 'vitest';
import { useServer } from './support.ts';

const pem = {
  publicKeyEncoding: { type: 'spki', format: 'pem' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
};
const stranger = generateKeyPairSync('ed25519', pem).publicKey;

describe.for([
  ['ed25519', generateKeyPairSync('ed25519', pem)],
  ['ecdsa-p256-sha256', generateKeyPairSync('ec', { namedCurve: 'P-256', ...pem })],
])('a bundle signed with %s', async ([algorithm, { publicKey, privateKey }]) => {
  const { client: kindgi } = await useServer({
    settings: { KINDGI_COMPLIANCE_CLASSIFIER: 'shipped', KINDGI_EXPORT_SIGNING_KEY: btoa(privateKey) },
  });
  await kindgi.runs.turn({ agent: 'zoë', input: '' }, async () => 'done');
  const bundle = await kindgi.compliance.evidence.export({ filter: { kind: 'run-outcome' } });
  const erasure = await kindgi.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
  await kindgi.memory.erasures.wait(erasure.id);
  const receipt = await kindgi.memory.erasures.receipt(erasure.id);
  const { data: trustedKeys } = await kindgi.exportSigningKeys.list();
  const issueOf = async (changed, options) => (await verifySignedExport(changed, options)).issues?.[0];

  test('is valid, and gives the signed document', async () => {
    expect(bundle.algorithm).toBe(algorithm);
    const body = JSON.parse(Buffer.from(bundle.bundle, 'base64'));
    expect(body.recordCount).toBe(1);
    const { signingKeyId } = bundle;
    const expected = { valid: true, checkedAgainst: 'trusted-keys', signingKeyId, body };
    expect(await kindgi.compliance.evidence.verify(bundle, publicKey)).toEqual(expected);
    expect(await verifySignedExport(bundle, { trustedKeys })).toEqual(expected);
    expect(await verifySignedExport(bundle)).toMatchObject({ valid: true, checkedAgainst: 'its-own-key' });
  });

  test("is valid as an erasure's receipt, which can't pass for an export", async () => {
    expect(JSON.stringify((await verifySignedExport(receipt, { trustedKeys })).body)).toContain(erasure.id);
    expect(await issueOf({ ...receipt, kind: 'compliance' })).toContain('`kind`');
  });

  test('is invalid with any one character changed, in any field', async () => {
    for (const [field, text] of Object.entries(bundle)) {
      for (let at = 0; at < text.length; at++) {
        if (text[at] === '\n') continue; // The layout of a PEM is no part of its key.
        const changed = text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1);
        const { valid, body } = await verifySignedExport({ ...bundle, [field]: changed }, { trustedKeys });
        expect([valid, body], `${field}[${at}]`).toEqual([false, undefined]);
      }
    }
  });

  test('is invalid with a field left out, or under another kind or algorithm', async () => {
    for (const field of Object.keys(bundle))
      expect(await issueOf({ ...bundle, [field]: undefined })).toContain(field);
    expect(await issueOf({ ...bundle, kind: 'erasure-receipt' })).toContain('`kind`');
    expect(await issueOf({ ...bundle, recordCount: 0 })).toContain('`recordCount`');
    const other = algorithm === 'ed25519' ? 'ecdsa-p256-sha256' : 'ed25519';
    expect(await issueOf({ ...bundle, algorithm: other })).toContain('`publicKey`');
    expect(await issueOf(null)).toContain('`bundle`');
  });

  test('is never checked against its own key when the trusted ones are wrong or missing', async () => {
    for (const keys of [[stranger], []])
      expect(await issueOf(bundle, { trustedKeys: keys })).toContain('not one of');
    for (const key of [undefined, null, '', privateKey]) {
      expect((await kindgi.compliance.evidence.verify(bundle, key)).issues[0]).toContain('is not PEM');
    }
  });

  test('is valid against a file of several keys, as a Windows editor saves it', async () => {
    const file = `\ufeff${stranger}${publicKey}`.replaceAll('\n', '\r\n');
    expect((await kindgi.compliance.evidence.verify(bundle, file)).valid).toBe(true);
  });
});
