import type { Store } from '../data-map/store.ts';

const kept = ['tenant_id', 'secret_hash', 'key_hash', 'expires_at'];

export const consoleStores: Store[] = [
  { table: 'console_sessions', description: "Your staff's sign-ins to the console, as hashes.", kept },
  { table: 'console_sign_in_links', description: 'Links that sign in once, as hashes.', kept },
];
