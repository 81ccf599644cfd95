import type { Caller } from '../access/authenticate.ts';
import { ApiError } from '../http/errors.ts';

/** A tenant has one project, which a path names by its id or as `default`. */
export function checkProject({ caller, params }: { caller: Caller; params: { projectId: string } }): void {
  if (params.projectId !== 'default' && params.projectId.toLowerCase() !== caller.projectId) {
    throw new ApiError(
      'project-not-found',
      `This tenant's one project is ${caller.projectId}, or \`default\`.`,
    );
  }
}
