import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Problem } from './notice.tsx';

interface ActionProps {
  label: string;
  className?: string;
  run: () => Promise<unknown>;
}

/** A button for a step that destroys nothing. It stays focusable while it works, and shows its own failure. */
export function Action({ label, className, run }: ActionProps): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: run });
  return (
    <>
      <button
        type="button"
        className={className}
        aria-disabled={isPending}
        onClick={() => isPending || mutate()}
      >
        {label}
      </button>
      <Problem error={error} />
    </>
  );
}
