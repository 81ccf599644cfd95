import type { Sql } from '../db/sql.ts';
import type { Settings } from '../settings/index.ts';

/** The three kinds of record that a name reaches, through the `ties` table. All else hangs on one of them. */
export type Anchor = 'run' | 'fact' | 'conversation';

/** How an erasure finds a row. An index must lead with `tenant_id` and this column. */
export type Tie = {
  column: string;
  /** The columns that go when a row is reached this way. All its words and identity unless given. */
  clears?: string[];
  /** SQL for the rows that stay when their run is someone else's, and is reached only for a run below it. */
  hostsOwn?: string;
  /** Nearly every anchor has such rows, written under its lock. An erasure clears them without a search first. */
  usual?: true;
} & (
  | { by: Anchor }
  /** The column holds a participant's id. `since` is when the row was written, so that a replay can spare it. */
  | { by: 'participant'; since: string }
);

/** One table: what each column holds, how a row is found, and what an erasure does to it. */
export interface Store {
  table: string;
  /** For the docs' table of stores. */
  description: string;
  /** What people said, or what was computed from it. */
  words?: string[];
  /** What names a person. */
  identity?: string[];
  /** Ids, names that the app's developers chose, states, numbers and times. */
  kept: string[];
  ties?: Tie[];
  /**
   * `delete` removes a reached row, and `blank` sets its words and identity to null. `last` is for the erasure's
   * own tables, which it empties of the name as its last step. With none, an erasure leaves the table alone.
   */
  erasure?: 'delete' | 'blank' | 'last';
  /** Its rows are the anchors themselves. Writers lock them, so an erasure takes them before the rest. */
  anchor?: Anchor;
  /** A request adds one row at most, so a batch's are few enough to clear in one pass, with no limit to keep. */
  sparse?: boolean;
  /** Kept columns that change as a row is blanked, and their new values. */
  marks?: (now: Date) => Record<string, Sql>;
  /** SQL that is true of a row still to be marked, for rows that may have no words to show it. */
  unmarked?: string;
  /** What a cleared row adds to each of the erasure's counts, in SQL. Unless given, 1 under the table's name. */
  counts?: Record<string, string>;
  /** Rows that the law keeps from an erasure. They are counted under `<table>_held`. */
  held?: (settings: Settings) => Sql | undefined;
  /** The retention domain whose sweep deletes its rows. */
  domain?: string;
}

export const personalColumns = ({ words = [], identity = [] }: Store): string[] => [...words, ...identity];

export const countsOf = ({ counts, table }: Store): Record<string, string> => counts ?? { [table]: '1' };
