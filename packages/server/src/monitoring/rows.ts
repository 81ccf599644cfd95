import { newId } from '../db/ids.ts';
import { json } from '../db/sql.ts';

/** Records for `json_to_recordset`, each with an id of its own. */
export const withIds = (records: object[]): string | undefined =>
  json(records.map((record) => ({ ...record, id: newId() })));
