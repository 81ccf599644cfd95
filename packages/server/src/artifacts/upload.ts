import type { Artifact, UploadArtifactBody } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { STALLED_MS } from '../http/bytes.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import type { Call, Upload, WriteCall } from '../http/handler.ts';
import { checkStorable } from '../http/json-body.ts';
import { validateSchema } from '../http/validation.ts';
import { lockRun } from '../runs/lock.ts';
import { PIECE_BYTES, writeChunks } from './chunks.ts';
import { readForm } from './form.ts';
import { artifactColumns, findArtifact } from './record.ts';
import { openSpool, type Spool } from './spool.ts';

type Fields = Omit<UploadArtifactBody, 'file'>;
type Description = Pick<Artifact, 'name' | 'contentType' | 'size' | 'hash' | 'tags' | 'ownerRunId'>;

/** The contract's schema of each field. They are checked as they come, so a slip is refused before the file is sent. */
const SCHEMAS: Record<keyof Fields, string> = {
  name: 'ArtifactName',
  contentType: 'ArtifactContentType',
  tags: 'ArtifactTags',
  ownerRunId: 'RunId',
  projectId: 'ExternalId',
  expectedHash: 'ArtifactHash',
};

function parseTags(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badInput('tags', 'must be a JSON object of strings');
  }
}

function readField(name: string, text: string): unknown {
  if (!Object.hasOwn(SCHEMAS, name)) throw badInput(name, 'is not a known field');
  const value = name === 'tags' ? parseTags(text) : text;
  validateSchema(SCHEMAS[name as keyof Fields], value, [name]);
  checkStorable(value, [name]);
  return value;
}

async function receiveFile(
  { body, caller, request }: Call<'artifacts.upload'>,
  spool: Spool,
): Promise<Description> {
  request.socket.setTimeout(STALLED_MS);
  const form = await readForm(body, spool, readField);
  request.socket.setTimeout(0);
  const { filename, type, size, hash } = form.file;
  const { projectId, expectedHash, name, contentType, tags = {}, ownerRunId } = form.fields as Fields;
  checkScope(caller, { projectId });
  if (expectedHash && expectedHash.toLowerCase() !== hash) {
    throw new ApiError(
      'blob-hash-mismatch',
      'The bytes that came do not have `expectedHash`, so they were not stored.',
      {
        expected: expectedHash,
        actual: hash,
      },
    );
  }
  return {
    name: name ?? (readField('name', filename || 'file') as string),
    contentType: contentType ?? (readField('contentType', type) as string),
    size,
    hash,
    tags,
    ownerRunId,
  };
}

async function store(
  call: WriteCall<'artifacts.upload'>,
  description: Description,
  spool: Spool,
): Promise<Artifact> {
  const { db, tenantId, actor, caller, services } = call;
  const { name, contentType, size, hash, tags, ownerRunId } = description;
  if (ownerRunId) await lockRun(call, ownerRunId, 'share');
  const artifact = await db.one<Artifact>(sql`
    insert into artifacts (tenant_id, id, owner_run_id, name, content_type, size, hash, tags, created_by, created_at)
    values (${tenantId}, ${newId()}, ${ownerRunId}, ${name}, ${contentType}, ${size}, ${hash}, ${json(tags)}, ${actor}, ${services.clock.now()})
    returning ${artifactColumns(caller)}`);
  await writeChunks(call, artifact, spool.read(PIECE_BYTES));
  return artifact;
}

/** Nothing reaches the database until the whole file is here. One transaction then stores all of it, or none. */
export const upload: Upload<'artifacts.upload'> = {
  async receive(call, commit) {
    const spool = await openSpool();
    try {
      const description = await receiveFile(call, spool);
      return await commit(
        {
          apply: (call) => store(call, description, spool),
          remember: ({ blobId }) => ({ blobId }),
          recall: async (call, { blobId }) =>
            (await findArtifact(call, blobId as string)) ?? fail(recordGone()),
        },
        // Not the raw body, whose boundary a client draws afresh for each try.
        JSON.stringify(description),
      );
    } finally {
      await spool.close();
    }
  },
};
