import type { ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { signOut, useSession } from './api/session.ts';
import { DeletedPage } from './deleted/deleted-page.tsx';
import { ErasurePage } from './erasures/erasure-page.tsx';
import { LedgerPage } from './erasures/ledger-page.tsx';
import { ErasuresPage } from './erasures/list-page.tsx';
import { LookupPage } from './erasures/lookup-page.tsx';
import { ReceiptPage } from './erasures/receipt-page.tsx';
import { RequestPage } from './erasures/request-page.tsx';
import { EvidencePage } from './evidence/evidence-page.tsx';
import { PoliciesPage } from './policies/list-page.tsx';
import { PolicyKindPage, PublishPage } from './policies/publish-page.tsx';
import { ReviewsPage } from './reviews/reviews-page.tsx';
import { SignInPage } from './sign-in-page.tsx';
import { Icon, type IconName } from './ui/icon.tsx';
import { Empty, Page } from './ui/layout.tsx';
import mark from './ui/mark.svg';

const SECTIONS: [path: string, name: string, icon: IconName][] = [
  ['/erasures', 'Erasures', 'person'],
  ['/reviews', 'Reviews', 'eye'],
  ['/deleted', 'Deleted data', 'bin'],
  ['/policies', 'Policies', 'rules'],
  ['/evidence', 'Evidence', 'shield'],
];

const Pages = (): ReactNode => (
  <Switch>
    <Route path="/">
      <Redirect to="/erasures" replace />
    </Route>
    <Route path="/erasures" component={ErasuresPage} />
    <Route path="/erasures/new" component={RequestPage} />
    <Route path="/erasures/lookup" component={LookupPage} />
    <Route path="/erasures/ledger" component={LedgerPage} />
    <Route path="/erasures/:id">{({ id }) => <ErasurePage key={id} id={id} />}</Route>
    <Route path="/erasures/:id/receipt">{({ id }) => <ReceiptPage key={id} id={id} />}</Route>
    <Route path="/reviews" component={ReviewsPage} />
    <Route path="/deleted" component={DeletedPage} />
    <Route path="/policies" component={PoliciesPage} />
    <Route path="/policies/publish" component={PolicyKindPage} />
    <Route path="/policies/publish/deleted-data/:domain?">
      {({ domain }) => <PublishPage domain={domain} />}
    </Route>
    <Route path="/evidence" component={EvidencePage} />
    <Route>
      <Page title="Page not found">
        <Empty icon="info" title="There is nothing at this address">
          Choose a section from the menu.
        </Empty>
      </Page>
    </Route>
  </Switch>
);

function Shell(): ReactNode {
  const [location] = useLocation();
  return (
    <div className="shell">
      <header className="sidebar">
        <span className="brand">
          <img src={mark} alt="" /> Kindgi
        </span>
        <nav aria-label="Sections">
          {SECTIONS.map(([path, name, icon]) => (
            <Link key={path} href={path} aria-current={location.startsWith(path) ? 'page' : undefined}>
              <Icon name={icon} />
              {name}
            </Link>
          ))}
        </nav>
        <button type="button" className="quiet" onClick={signOut}>
          Sign out
        </button>
      </header>
      <main>
        <Pages />
      </main>
    </div>
  );
}

export function App(): ReactNode {
  const { token, ending } = useSession();
  return token ? <Shell key={token} /> : <SignInPage ending={ending} />;
}
