import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { dateTime } from '../words/format.ts';
import { Icon, type IconName } from './icon.tsx';

interface PageProps {
  title: string;
  lead?: ReactNode;
  back?: [label: string, to: string];
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, back, actions, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Kindgi`;
    // A screen reader then announces the page, and Tab goes on from here.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <>
      <header className="page-head">
        <div>
          {back && (
            <Link className="back" href={back[1]}>
              <Icon name="back" />
              {back[0]}
            </Link>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </header>
      {children}
    </>
  );
}

export const Card = ({
  title,
  aside,
  children,
}: {
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode => (
  <section className="card">
    {title && (
      <div className="card-head">
        <h2>{title}</h2>
        {aside}
      </div>
    )}
    {children}
  </section>
);

export const Empty = ({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ReactNode;
}): ReactNode => (
  <div className="card empty">
    <Icon name={icon} />
    <h2>{title}</h2>
    <p className="muted">{children}</p>
  </div>
);

export type Tone = 'neutral' | 'good' | 'busy' | 'caution' | 'bad';

export const Badge = ({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode => (
  <span className={`badge ${tone}`}>{children}</span>
);

export const Time = ({ at }: { at: string }): ReactNode => <time dateTime={at}>{dateTime(at)}</time>;

/** Labelled values. One with no value is left out. */
export const Details = ({ items }: { items: Record<string, ReactNode> }): ReactNode => (
  <dl className="details">
    {Object.entries(items).map(
      ([label, value]) =>
        value && (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);
