import { createHash, generateKeyPairSync, verify } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, turn } from '../../testing/actions.ts';
import { useFiles } from '../../testing/files.ts';
import { useServer } from '../../testing/harness.ts';
import { auditedKinds, keep } from '../../testing/retention.ts';
import { sql } from '../db/sql.ts';
import { readSettings } from '../index.ts';

const pems = (type, options = {}) =>
  generateKeyPairSync(type, {
    ...options,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
const [ed25519, p256] = [pems('ed25519'), pems('ec', { namedCurve: 'P-256' })];
const write = useFiles();
const KEYS = {
  KINDGI_EXPORT_SIGNING_KEY: btoa(ed25519.privateKey),
  KINDGI_EXPORT_SIGNING_KEY_PATH: undefined,
  KINDGI_EXPORT_SIGNING_RETIRED_PUBLIC_KEYS_PATH: undefined,
};
const t = useServer({ KINDGI_COMPLIANCE_CLASSIFIER: 'shipped', ...KEYS });

const exportEvidence = (body = {}) => t.kindgi.compliance.evidence.export(body);
const listKeys = async () => (await t.kindgi.exportSigningKeys.list()).data;
const bytesOf = ({ bundle }) => Buffer.from(bundle, 'base64');
const signedBy = (signed, key, digest = null) =>
  verify(
    digest,
    bytesOf(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signed.signature, 'base64'),
  );
function useKeys(changes) {
  onTestFinished(() => t.restart(KEYS));
  return t.restart({ KINDGI_EXPORT_SIGNING_KEY: undefined, ...changes });
}

test('an export is the listed evidence, signed, and is itself audited', async () => {
  await turn(t.kindgi, {});
  const signed = await exportEvidence({ filter: { kind: 'run-outcome', agentId: 'support' } });
  expect(signedBy(signed, ed25519.publicKey)).toBe(true);
  expect(JSON.parse(bytesOf(signed))).toEqual({
    bundleSchemaVersion: '1.0.0',
    exportedAt: signed.exportedAt,
    filter: { evidenceKind: 'run-outcome', agentId: 'support' },
    recordCount: 1,
    records: (await t.kindgi.compliance.evidence.list({ kind: 'run-outcome' })).data,
    tenantId: t.tenantId,
  });
  const audited = await t.server.database.query(
    sql`select detail from audit_events where tenant_id = ${t.tenantId} and kind = 'export-signed'`,
  );
  const bundleSha256 = createHash('sha256').update(bytesOf(signed)).digest('hex');
  expect(audited).toMatchObject([{ detail: { bundleSha256, signingKeyId: signed.signingKeyId } }]);
});

test('under the shipped classifier, an auditor gets sign-ins, changes of policy and triggers, and earlier exports', async () => {
  await keep(t.kindgi, 'run', 0);
  await t.kindgi.policies.versions.unregister('keep-run', '1.0.0');
  await t.kindgi.policies.versions.reinstate('keep-run', '1.0.0');
  await t.kindgi.webhooks.create({ flowId: 'order', flowVersion: '1' });
  await t.kindgi.audit.events.create({ kind: 'authn-event' });
  await exportEvidence();
  const audited = await auditedKinds(t.server.database, t.tenantId);
  const exported = JSON.parse(bytesOf(await exportEvidence())).records.map(({ kind }) => kind);
  expect(audited).toEqual(expect.arrayContaining(['policy-reinstated', 'config-change', 'export-signed']));
  expect(audited.filter((kind) => !exported.includes(kind))).toEqual([]);
});

test('the signed bytes are compact, with keys sorted as text', async () => {
  const evidence = JSON.parse('{"b": [{"z": null, "a": "é"}], "9": 1, "10": 2, "B": 3, "__proto__": 4}');
  await t.kindgi.audit.events.create({ kind: 'env-set', evidence });
  const text = String(bytesOf(await exportEvidence()));
  expect(text).toContain('"payload":{"10":2,"9":1,"B":3,"__proto__":4,"b":[{"a":"é","z":null}]}');
  expect(JSON.parse(text).filter.evidenceKinds).toContain('retention:purge');
});

test('an export is refused for another key, a kind that is not exportable, or too many records', async () => {
  expect(await refusal(exportEvidence({ signingKeyId: 'ex_other' }))).toBe('404 signing-key-not-found');
  expect(await refusal(exportEvidence({ filter: { kind: 'incident-event' } }))).toBe('400 bad-input');
  await t.server.database.query(sql`
    insert into audit_events (tenant_id, id, kind, occurred_at, actor)
    select ${t.tenantId}, gen_random_uuid(), 'env-set', now(), 'user:u' from generate_series(1, 50001)`);
  await expect(exportEvidence()).rejects.toThrow('50000 records');
  expect(JSON.parse(bytesOf(await exportEvidence({ filter: { kind: 'api-key-minted' } }))).recordCount).toBe(
    1,
  );
});

test('an export that could not be audited is not given out', async () => {
  const { database } = t.server;
  await database.script(
    "alter table audit_events add constraint no_exports check (kind <> 'export-signed') not valid",
  );
  onTestFinished(() => database.script('alter table audit_events drop constraint no_exports'));
  expect(await refusal(exportEvidence())).toBe('500 compliance-export-failed');
});

test('after a change of key, the old one is still listed under its id', async () => {
  const [before] = await listKeys();
  await useKeys({
    KINDGI_EXPORT_SIGNING_KEY_PATH: write(p256.privateKey),
    KINDGI_EXPORT_SIGNING_RETIRED_PUBLIC_KEYS_PATH: write(
      `\ufeff${ed25519.publicKey}${p256.publicKey}`.replaceAll('\n', '\r\n'),
    ),
  });
  const signed = await exportEvidence();
  expect(signedBy(signed, p256.publicKey, 'sha256')).toBe(true);
  expect(await listKeys()).toMatchObject([
    {
      keyId: signed.signingKeyId,
      algorithm: 'ecdsa-p256-sha256',
      publicKeyPem: p256.publicKey,
      active: true,
    },
    { ...before, active: false },
  ]);
});

test('with no key given, the embedded database keeps one of its own, and PostgreSQL signs nothing', async () => {
  await useKeys({});
  const keys = await listKeys();
  const { embedded } = t.server.database;
  expect(keys).toHaveLength(embedded ? 1 : 0);
  await t.restart();
  expect(await listKeys()).toEqual(keys);
  expect(await refusal(exportEvidence())).toBe(embedded ? 'not refused' : '404 signing-not-configured');
});

test.for([
  ['KEY', btoa(ed25519.publicKey), 'the base64 of a private key'],
  ['KEY', btoa(pems('ec', { namedCurve: 'P-384' }).privateKey), 'an Ed25519 or P-256 key. Got secp384r1'],
  ['KEY_PATH', write('not a key'), 'a file that holds a private key'],
  ['KMS_KEY', 'projects/example', 'unset'],
  ['RETIRED_PUBLIC_KEYS', ed25519.privateKey, 'public keys'],
  ['RETIRED_PUBLIC_KEYS', ed25519.publicKey + p256.publicKey.slice(0, 80), 'public keys'],
])('a bad KINDGI_EXPORT_SIGNING_%s stops the start', ([suffix, value, rule]) => {
  const name = `KINDGI_EXPORT_SIGNING_${suffix}`;
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be ${rule}`);
});
