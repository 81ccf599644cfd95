import type { ErasureSelector, ErasureSelectorKind } from '@kindgi/sdk';
import { type ReactNode, useState } from 'react';
import { refresh } from '../api/queries.ts';
import { Field, Form } from '../ui/field.tsx';
import { KINDS, toSelector } from './words.ts';

interface SelectorFormProps {
  submit: string;
  /** Given nothing as soon as the form changes, so that a result never sits under another person's id. */
  onChoose: (selector?: ErasureSelector) => void;
}

export function SelectorForm({ submit, onChoose }: SelectorFormProps): ReactNode {
  const [kind, setKind] = useState<ErasureSelectorKind>('participant');
  return (
    <Form
      className="card"
      onSubmit={({ id = '' }) => {
        // The same id may have been asked about before.
        void refresh();
        onChoose(toSelector(kind, id));
      }}
    >
      <fieldset className="choices">
        <legend>Who or what is it about?</legend>
        {Object.entries(KINDS).map(([value, { name, hint }]) => (
          <label key={value}>
            <input
              type="radio"
              name="kind"
              checked={kind === value}
              onChange={() => {
                setKind(value as ErasureSelectorKind);
                onChoose();
              }}
            />
            <span>
              {name}
              <small>{hint}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <Field label={KINDS[kind].idLabel} hint="It must match exactly, in capitals and spaces too.">
        {(field) => (
          <div className="joined">
            <input
              {...field}
              name="id"
              required
              maxLength={1000}
              spellCheck={false}
              autoCapitalize="none"
              onChange={() => onChoose()}
            />
            <button type="submit" className="solid">
              {submit}
            </button>
          </div>
        )}
      </Field>
    </Form>
  );
}

/** A pasted id often brings a space along. It is not trimmed, since the id without it may be someone else's. */
export const spaceWarning = (id: string): string =>
  id === id.trim() ? '' : ' The id that you gave starts or ends with a space.';
