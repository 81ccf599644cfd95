import type { Fact } from '@kindgi/sdk';
import type { ReactNode } from 'react';
import { asText } from '../words/format.ts';
import { Time } from './layout.tsx';

export const StoredFact = ({ fact }: { fact: Fact }): ReactNode => (
  <figure className="stored">
    <blockquote dir="auto">{asText(fact.content)}</blockquote>
    <figcaption>
      <bdi>{fact.type}</bdi> · written <Time at={fact.createdAt} />
    </figcaption>
  </figure>
);
