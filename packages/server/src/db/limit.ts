import { raw, type Sql } from './sql.ts';

/**
 * A LIMIT in the statement's text. With a parameter there, a kept plan is costed for a tenth of the table, so on a large
 * one PostgreSQL plans each call afresh, which takes longer than a page does. Each size is a statement of its own.
 */
export const limitOf = (count: number): Sql => raw(`limit ${count}`);
