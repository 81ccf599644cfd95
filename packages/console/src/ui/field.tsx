import { type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  hint?: string;
  /** The control, given the attributes that tie it to its label and hint. */
  children: (attributes: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface FormProps {
  className?: string;
  onSubmit: (fields: Record<string, string>) => void;
  children: ReactNode;
}

/** Never sent by the browser, which would put its fields into the URL, and never remembered by it. */
export const Form = ({ className, onSubmit, children }: FormProps): ReactNode => (
  <form
    className={className}
    autoComplete="off"
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
    }}
  >
    {children}
  </form>
);
