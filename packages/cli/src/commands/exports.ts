import { type SignedBundle, type TrustedKey, verifySignedExport } from '@kindgi/sdk';
import { command, type Definition, group } from '../core/command.ts';
import { Failure } from '../core/failure.ts';
import { outPath, readJsonFile, readTextFile, saveText } from '../core/files.ts';
import { many, one, required } from '../core/flags.ts';

/** PEM text, or the JSON that `exports keys` prints. */
function parseKeys(text: string): TrustedKey[] {
  if (!text.includes('-----BEGIN PUBLIC KEY-----'))
    throw new Error(
      'it has no -----BEGIN PUBLIC KEY----- line. `kindgi exports keys --out=<file>` writes one.',
    );
  if (!text.includes('"publicKey')) return [text];
  const { data } = JSON.parse(text);
  if (!Array.isArray(data))
    throw new Error('it is JSON, but not the list that `kindgi exports keys` prints.');
  return data;
}

export const signedExports: Definition = group('exports', 'signed evidence exports and erasure receipts', [
  command('keys', "list the server's public signing keys", {
    flags: { out: one('--out <file>', 'write them to a PEM file, for `verify`', outPath) },
    async run({ kindgi, flags: { out } }) {
      const { data } = await kindgi.exportSigningKeys.list();
      if (data.length === 0) throw new Failure('signing-not-configured', 'The server has no signing key.');
      if (!out) return { data };
      saveText(out, data.map(({ publicKeyPem }) => `${publicKeyPem.trim()}\n`).join(''));
      return { wrote: out, fingerprints: data.map(({ fingerprint }) => fingerprint) };
    },
  }),
  command('verify <file>', 'check an export or a receipt against a public key, with no server', {
    flags: {
      publicKeys: required(
        many('--public-key <file>', 'a key that you trust, in PEM; can be repeated', (path) =>
          readTextFile(path, 'a public key', parseKeys),
        ),
      ),
    },
    async run({ flags }, file) {
      const bundle = readJsonFile(file) as SignedBundle;
      const { body, issues } = await verifySignedExport(bundle, { trustedKeys: flags.publicKeys.flat() });
      if (!body)
        throw new Failure('not-valid', `${file} does not verify: ${issues?.join(' ')}`, {
          valid: false,
          issues,
        });
      // The records can run to megabytes, and their count is among the rest.
      const { records: _, ...signed } = body;
      return { valid: true, kind: bundle.kind, ...signed };
    },
  }),
]);
