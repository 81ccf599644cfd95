// A file's bytes in the database. They travel a piece at a time, and are stored as page-sized chunks.
import type { Artifact } from '@kindgi/sdk/types';
import { raw, sql } from '../db/sql.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import { blobNotFound } from './record.ts';

const CHUNK_BYTES = 8000;
export const PIECE_BYTES = 64 * CHUNK_BYTES;

export async function writeChunks(
  { db, tenantId }: WriteContext,
  { blobId, ownerRunId }: Artifact,
  pieces: AsyncIterable<Buffer>,
): Promise<void> {
  const chunkBytes = raw(String(CHUNK_BYTES));
  let start = 0;
  for await (const piece of pieces) {
    await db.query(sql`
      insert into artifact_chunks (tenant_id, artifact_id, owner_run_id, start, bytes)
      select ${tenantId}, ${blobId}, ${ownerRunId}, ${start} + at, substr(${piece}::bytea, at + 1, ${chunkBytes})
      from generate_series(0, ${piece.length - 1}::int, ${chunkBytes}) at`);
    start += piece.length;
  }
}

/** Each piece is a query of its own, so a slow reader holds no connection. */
export async function* readChunks(
  { db, tenantId }: Context,
  { blobId, size }: Artifact,
): AsyncGenerator<Buffer> {
  for (let start = 0; start < size; start += PIECE_BYTES) {
    const end = Math.min(start + PIECE_BYTES, size);
    const chunks = await db.query<{ base64: string }>(sql`
      select encode(bytes, 'base64') as base64 from artifact_chunks
      where tenant_id = ${tenantId} and artifact_id = ${blobId} and start >= ${start} and start < ${end} order by start`);
    const piece = Buffer.concat(chunks.map(({ base64 }) => Buffer.from(base64, 'base64')));
    // It was erased or purged since the download began.
    if (piece.length !== end - start) throw blobNotFound(blobId);
    yield piece;
  }
}
