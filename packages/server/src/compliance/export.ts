import { createHash } from 'node:crypto';
import type { SignedBundle } from '@kindgi/sdk/types';
import { queryByIndex } from '../audit/by-index.ts';
import { readEvents, type Selection, selectEvents } from '../audit/read.ts';
import { insertEvents } from '../audit/record.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { sql } from '../db/sql.ts';
import { ApiError, badInput } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { loggable } from '../log.ts';
import { requireSigningKey, signBundle } from '../signing/sign.ts';
import { evidenceOf, kindsOf, requireClassifier, selectionOf } from './evidence.ts';

// Ed25519 signs a message whole, so a bundle has to fit in memory.
const MAX_RECORDS = 50_000;
const MAX_PAYLOAD_BYTES = 32 * 1024 * 1024;

async function refuseIfTooLarge({ services }: Context, selection: Selection): Promise<void> {
  const [excess] = await queryByIndex(
    services,
    sql`
    select from (${selectEvents(selection, MAX_RECORDS + 1)}) events
    having count(*) > ${MAX_RECORDS} or sum(octet_length(concat(detail, words))) > ${MAX_PAYLOAD_BYTES}`,
  );
  if (!excess) return;
  throw badInput(
    'filter',
    `matches more than one export holds (${MAX_RECORDS} records, ${MAX_PAYLOAD_BYTES} bytes of payloads): narrow it with \`kind\`, \`from\` and \`to\``,
  );
}

async function recordExport(context: Context, filter: object, signed: SignedBundle): Promise<void> {
  const { services, db, tenantId, actor, now } = context;
  const { kind: exportKind, signingKeyId, bundleSchemaVersion, exportedAt } = signed;
  const bundleSha256 = createHash('sha256').update(signed.bundle, 'base64').digest('hex');
  const detail = {
    exportKind,
    subject: { filter },
    signingKeyId,
    bundleSha256,
    bundleSchemaVersion,
    exportedAt,
  };
  try {
    await db.query(
      insertEvents([{ tenantId, actor, now, kind: 'export-signed', outcome: 'succeeded', detail }]),
    );
  } catch (error) {
    if (error instanceof DatabaseUnavailable) throw error;
    services.logs('audit').error(loggable(error), 'an export could not be recorded');
    throw new ApiError(
      'compliance-export-failed',
      'The export could not be audited, so it is not given out.',
    );
  }
}

export const exportHandlers = {
  async 'compliance.evidence.export'(call) {
    const { signingKeyId, filter: given = {} } = call.body;
    const classifier = requireClassifier(call);
    requireSigningKey(call.services.settings, signingKeyId);
    const kinds = kindsOf(classifier, given);
    const { kind, ...narrowing } = given;
    if (kind && kinds.length === 0)
      throw badInput('filter.kind', 'must be a kind that the classifier makes exportable');

    const selection = selectionOf(call.tenantId, kinds, given);
    await refuseIfTooLarge(call, selection);
    const records = (await readEvents(call.services, selection)).map(evidenceOf);
    const filter = { ...narrowing, ...(kind ? { evidenceKind: kind } : { evidenceKinds: kinds }) };
    const signed = signBundle(call, 'compliance', { filter, recordCount: records.length, records });
    await recordExport(call, filter, signed);
    return signed;
  },
} satisfies Partial<Handlers>;
