/** The manual's pages, as `[file under docs/, title, what it covers]`. The sidebar and the tables of pages come from it. */
export const PAGES: Record<string, [file: string, title: string, covers: string][]> = {
  Start: [
    ['getting-started.md', 'Getting started', 'Run the server, erase someone, and do the same from your app'],
    ['install.md', 'Installing', 'The command and the SDKs, outside a clone'],
    ['limits.md', 'Limits', "What an erasure can't reach, the fields that it keeps, and sizes"],
  ],
  Record: [
    ['recording-turns.md', 'Recording turns', "An agent's runs, their records, and approvals"],
    ['memory.md', 'Facts and conversations', 'Writing, changing and searching what an agent remembers'],
    ['artifacts.md', 'Artifacts', 'Files, and how an erasure finds them'],
    ['ratings-and-test-sets.md', 'Ratings and test sets', 'Judgments, the judging queue, and comparisons'],
    ['monitoring.md', 'Monitoring', 'Observations, costs and outbound deliveries'],
    ['webhooks.md', 'Webhook triggers', 'Runs started by signed deliveries'],
  ],
  'Erase and purge': [
    ['erasing.md', 'Erasing a person', 'One request, from its arrival to your answer'],
    ['proof.md', 'Proving an erasure', 'Previews, access exports, receipts, and scrubbing the disk'],
    ['retention.md', 'Retention', 'Policies, and the sweeps that purge deleted records'],
    ['audit-and-compliance.md', 'Audit and compliance', 'The audit trail, and signed evidence'],
    ['console.md', 'The console', 'All of that in a browser'],
  ],
  Operate: [
    ['keys-and-tenants.md', 'Keys and tenants', 'Roles, and keeping customers apart'],
    ['production.md', 'Production', 'PostgreSQL, replicas, keys, PgBouncer and logs'],
    ['backups.md', 'Backups and restores', 'How a person stays erased after a restore'],
    ['metrics.md', 'Metrics', 'Prometheus, and what to alert on'],
  ],
  Clients: [
    ['typescript.md', 'TypeScript', '`@kindgi/sdk`'],
    ['python.md', 'Python', '`kindgi`'],
    ['java.md', 'Java and Scala', '`com.kindgi:kindgi-client`'],
    ['cli.md', 'The command line', 'The `kindgi` command'],
    ['http.md', 'Calling the API', 'Errors, pages and idempotency keys over plain HTTP'],
    ['testing.md', 'Testing your app', 'The test server and the mock'],
  ],
  Reference: [
    ['generated/api/index.md', 'API reference', 'Every operation and schema'],
    ['generated/settings.md', 'Settings', 'Every `KINDGI_*` variable'],
    ['generated/stores.md', 'Stores', 'Every table and column, and what an erasure does to it'],
    ['differences.md', 'Differences from Kindgi', 'What this server adds, lacks and does otherwise'],
  ],
  Inside: [
    ['architecture.md', 'Architecture', 'How an erasure keeps its promises; adding a table or a route'],
    ['benchmarks.md', 'Benchmarks', 'Measured speed, with commands and hardware'],
    ['faults.md', 'Fault tests', 'Crashes, outages, random histories and random requests'],
  ],
};
