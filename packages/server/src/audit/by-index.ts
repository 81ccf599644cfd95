import { USE_INDEX_ORDER } from '../db/planner.ts';
import type { Sql } from '../db/sql.ts';
import type { Services } from '../services.ts';

/** Kinds differ in size a millionfold. The planner takes each for the average, and would scan the trail for every one. */
export const queryByIndex = <Row>({ database }: Services, statement: Sql): Promise<Row[]> =>
  database.transaction((db) => {
    db.send(USE_INDEX_ORDER);
    return db.query<Row>(statement);
  });
