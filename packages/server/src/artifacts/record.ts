import type { Artifact } from '@kindgi/sdk/types';
import type { Caller } from '../access/authenticate.ts';
import { type Sql, sql } from '../db/sql.ts';
import { ApiError } from '../http/errors.ts';
import type { Context } from '../http/handler.ts';

export const artifactColumns = ({ projectId }: Caller): Sql => sql`
  id as "blobId", tenant_id as "tenantId", ${projectId}::uuid as "projectId", name, content_type as "contentType",
  size, hash, tags, owner_run_id as "ownerRunId", created_by as "createdBy", created_at as "createdAt"`;

export const blobNotFound = (blobId: string): ApiError =>
  new ApiError('blob-not-found', `There is no artifact ${blobId}.`, { blobId });

export const findArtifact = (
  { db, tenantId, caller }: Context & { caller: Caller },
  blobId: string,
): Promise<Artifact | undefined> =>
  db.first(sql`
    select ${artifactColumns(caller)} from artifacts where tenant_id = ${tenantId} and id = ${blobId} and deleted_at is null`);
