import type { EvidenceFilter } from '@kindgi/sdk';
import { type ReactNode, useState } from 'react';
import { Field, Form } from '../ui/field.tsx';
import { KIND_NAMES } from './kinds.ts';

const OTHER = 'other';
const TEXT_FIELDS = { agentId: 'Agent', flowId: 'Flow', runId: 'Run id' };

/** The dates are whole days, in the reader's time zone. */
function toFilter({ from, to, kind, otherKind, ...ids }: Record<string, string>): EvidenceFilter {
  const fields = {
    ...ids,
    kind: kind === OTHER ? otherKind : kind,
    from: from && new Date(`${from}T00:00:00.000`).toISOString(),
    to: to && new Date(`${to}T23:59:59.999`).toISOString(),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

export function Filters({ onApply }: { onApply: (filter: EvidenceFilter) => void }): ReactNode {
  const [kind, setKind] = useState('');
  return (
    <Form className="card" onSubmit={(fields) => onApply(toFilter(fields))}>
      <div className="fields">
        <Field label="Kind of event">
          {(field) => (
            <select {...field} name="kind" value={kind} onChange={({ target }) => setKind(target.value)}>
              <option value="">Every kind</option>
              {Object.entries(KIND_NAMES).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
              <option value={OTHER}>Another kind…</option>
            </select>
          )}
        </Field>
        {kind === OTHER && (
          <Field label="The kind’s code">{(field) => <input {...field} name="otherKind" required />}</Field>
        )}
        <Field label="From">{(field) => <input {...field} name="from" type="date" max="9998-12-31" />}</Field>
        <Field label="To">{(field) => <input {...field} name="to" type="date" max="9998-12-31" />}</Field>
      </div>
      <details>
        <summary>By agent, flow or run</summary>
        <div className="fields">
          {Object.entries(TEXT_FIELDS).map(([name, label]) => (
            <Field key={name} label={label}>
              {(field) => <input {...field} name={name} spellCheck={false} />}
            </Field>
          ))}
        </div>
      </details>
      <div className="actions">
        <button type="submit">Apply filters</button>
      </div>
    </Form>
  );
}
