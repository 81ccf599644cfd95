import { type Sql, sql } from '../db/sql.ts';
import { type Classifier, kindsWhere } from './classifier.ts';

function conditionOf(classifier: Classifier): Sql {
  // As a boolean, so that the planner finds the rows by their run or person and not through the index of kinds.
  return classifier.unlisted.retention.legalHold
    ? sql`(kind = any(${kindsWhere(classifier, ({ retention }) => !retention.legalHold)}::text[])) is false`
    : sql`(kind = any(${kindsWhere(classifier, ({ retention }) => retention.legalHold)}::text[])) is true`;
}

const conditions = new WeakMap<Classifier, Sql>();

/** True of the audit events that an erasure must leave as they are. Made once, so that a statement sends the kinds once. */
export function heldEvents(classifier: Classifier): Sql {
  const condition = conditions.get(classifier) ?? conditionOf(classifier);
  conditions.set(classifier, condition);
  return condition;
}
