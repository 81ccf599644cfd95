import { sql } from '../db/sql.ts';

/** The agent or flow that made a run, from the three columns that every table here has for it. */
export const SUBJECT = sql`json_build_object('kind', subject_kind, 'id', subject_id, 'version', subject_version)`;
