import '@fontsource-variable/inter/wght.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { queryClient } from './api/queries.ts';
import { followSignInLink, onSessionChange } from './api/session.ts';
import { App } from './app.tsx';

await followSignInLink();
addEventListener('hashchange', followSignInLink);
// The next sign-in may be to another tenant.
onSessionChange(() => queryClient.clear());

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Router hook={useHashLocation}>
      <App />
    </Router>
  </QueryClientProvider>,
);
