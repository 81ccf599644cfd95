import type { Artifact } from '@kindgi/sdk/types';
import { checkScope } from '../access/authenticate.ts';
import { isUuid } from '../db/ids.ts';
import { json, sql, when } from '../db/sql.ts';
import { dottedEntries } from '../http/dotted-query.ts';
import { type Call, type Handlers, repeatAsIs } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { download } from './download.ts';
import { artifactColumns, blobNotFound } from './record.ts';
import { upload } from './upload.ts';

const byBlobId = { is: isUuid, of: ({ blobId }: Artifact): string => blobId };

/** One object per tag, so that two values asked of one key match nothing. */
function wantedTags({ request, query: { tag } }: Call<'artifacts.list'>): string[] {
  const entries = dottedEntries(request.query, 'tag');
  if (tag) entries.push([tag.slice(0, tag.indexOf('=')), tag.slice(tag.indexOf('=') + 1)]);
  return entries.map(([key, value]) => json({ [key]: value }) as string);
}

export const artifactHandlers = {
  'artifacts.upload': upload,
  'artifacts.download': download,

  'artifacts.list'(call) {
    const { db, tenantId, caller, query } = call;
    checkScope(caller, query);
    const tags = wantedTags(call);
    return readPage<string, Artifact>(query, byBlobId, (after, count) =>
      db.query(sql`
        select ${artifactColumns(caller)} from artifacts where tenant_id = ${tenantId} and deleted_at is null
          ${when(after, sql`and id < ${after}`)} ${when(query.ownerRunId, sql`and owner_run_id = ${query.ownerRunId}`)}
          ${when(tags.length > 0, sql`and tags @> all(${tags}::jsonb[])`)}
        order by id desc limit ${count}`),
    );
  },

  'artifacts.delete': {
    async apply({ db, tenantId, now, params }) {
      const blobId = params.blobId as Artifact['blobId'];
      const artifact = await db.first<{ live: boolean }>(sql`
        select deleted_at is null as live from artifacts where tenant_id = ${tenantId} and id = ${blobId} for update`);
      if (!artifact) throw blobNotFound(blobId);
      if (artifact.live)
        db.send(
          sql`update artifacts set deleted_at = ${now} where tenant_id = ${tenantId} and id = ${blobId}`,
        );
      return { blobId, deleted: artifact.live };
    },
    ...repeatAsIs,
  },
} satisfies Partial<Handlers>;
