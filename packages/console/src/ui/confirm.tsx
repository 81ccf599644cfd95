import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { refresh } from '../api/queries.ts';
import { Loaded } from './loaded.tsx';
import { Problem } from './notice.tsx';

interface Question<Facts> {
  title: string;
  /** The label of the button that does it. */
  confirm: string;
  /** Read when the dialog opens, so that it tells what would go now. */
  check?: () => Promise<Facts>;
  possible?: (facts: Facts) => boolean;
  run: (facts: Facts) => Promise<unknown>;
  children: ReactNode | ((facts: Facts) => ReactNode);
}

export function ConfirmDialog<Facts = null>(props: Question<Facts> & { onClose: () => void }): ReactNode {
  const { title, confirm, check, possible = () => true, run, onClose, children } = props;
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const facts = useQuery({
    queryKey: ['confirm', id],
    queryFn: check ?? (async () => null as Facts),
    staleTime: 'static',
  });
  const { mutate, isPending, error } = useMutation({
    mutationFn: run,
    onSuccess: onClose,
    onSettled: () => void refresh(),
  });
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => element?.close();
  }, []);
  const ready = facts.isSuccess && possible(facts.data) && !isPending;
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => (isPending ? event.preventDefault() : onClose())}
      onClose={onClose}
    >
      <h2 id={id}>{title}</h2>
      {typeof children === 'function' ? <Loaded query={facts}>{children}</Loaded> : children}
      <Problem error={error} />
      <div className="actions">
        <button type="button" disabled={isPending} onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="danger solid"
          aria-disabled={!ready}
          onClick={() => ready && mutate(facts.data)}
        >
          {isPending ? 'Working…' : confirm}
        </button>
      </div>
    </dialog>
  );
}

/** A button for a step that can't be undone. It first says what will happen. */
export function Confirm<Facts = null>(
  props: Question<Facts> & { label: string; className?: string },
): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={props.className} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && <ConfirmDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
