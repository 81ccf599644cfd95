import { raw, sql } from '../db/sql.ts';
import { badInput } from '../http/errors.ts';
import type { Context, WriteContext } from '../http/handler.ts';
import type { Ranking } from './text.ts';

function checkVector(field: string, embedding: number[], dimensions: number | undefined): void {
  if (dimensions && embedding.length !== dimensions) {
    throw badInput(field, `has ${embedding.length} numbers, and this tenant's vectors have ${dimensions}`);
  }
  // pgvector works in single precision, where such a vector has no direction.
  const squared = embedding.reduce((sum, value) => sum + value * value, 0);
  if (!(squared > 1e-30 && squared < 1e30))
    throw badInput(field, 'must have a magnitude between 1e-15 and 1e15');
}

async function tenantDimensions({ db, tenantId }: Context): Promise<number | undefined> {
  const tenant = await db.one<{ dimensions?: number }>(
    sql`select embedding_dimensions as dimensions from tenants where id = ${tenantId}`,
  );
  return tenant.dimensions;
}

/** Checks vectors that are about to be stored, keyed by their field. A tenant's first one sets the length. */
export async function admitVectors(
  context: WriteContext,
  vectors: Record<string, number[] | undefined>,
): Promise<void> {
  const given = Object.entries(vectors).filter(
    (entry): entry is [string, number[]] => entry[1] !== undefined,
  );
  if (!given[0]) return;
  context.db.send(sql`
    update tenants set embedding_dimensions = ${given[0][1].length} where id = ${context.tenantId} and embedding_dimensions is null`);
  const dimensions = await tenantDimensions(context);
  for (const [field, embedding] of given) checkVector(field, embedding, dimensions);
}

export const vectorText = (embedding: number[] | undefined): string | undefined => JSON.stringify(embedding);

/** Rows that have a vector, by cosine similarity. */
export async function bySimilarity(context: Context, alias: string, embedding: number[]): Promise<Ranking> {
  checkVector('embedding', embedding, await tenantDimensions(context));
  const column = raw(`${alias}.embedding`);
  return {
    where: sql`${column} is not null`,
    score: sql`1 - (${column} <=> ${vectorText(embedding)}::vector)`,
  };
}
