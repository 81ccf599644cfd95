import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { signInWithKey } from './api/session.ts';
import { Field, Form } from './ui/field.tsx';
import { Page } from './ui/layout.tsx';
import mark from './ui/mark.svg';
import { Notice, Problem } from './ui/notice.tsx';
import { explain } from './words/errors.ts';

export function SignInPage({ ending }: { ending: unknown }): ReactNode {
  const { mutate, isPending, isIdle, error } = useMutation({ mutationFn: signInWithKey });
  return (
    <main className="sign-in">
      <img src={mark} alt="" />
      <Page title="Sign in to Kindgi" lead="Answer privacy requests, and show that you did.">
        {isIdle && ending !== undefined && <Notice tone="caution">{explain(ending)}</Notice>}
        <Form className="card" onSubmit={({ key = '' }) => isPending || mutate(key.trim())}>
          <Field
            label="API key"
            hint="An admin key, from whoever runs this server. You stay signed in for 8 hours."
          >
            {(field) => (
              <input {...field} name="key" type="password" autoComplete="current-password" required />
            )}
          </Field>
          <Problem error={error} />
          <button type="submit" className="solid" aria-disabled={isPending}>
            Sign in
          </button>
        </Form>
      </Page>
    </main>
  );
}
