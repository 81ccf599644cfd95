// Publishes a retention policy, removes a record that it covers, and sweeps that away.
import { createClient, KindgiApiError } from '@kindgi/sdk/client';

const kindgi = createClient();

try {
  await kindgi.policies.publish({
    id: 'shop.removed-providers',
    version: '1.0.0',
    kind: 'retention',
    spec: { domain: 'provider', graceSeconds: 0, mode: 'purge' },
  });
} catch (error) {
  // A version is published once, so a second run of this program finds it there.
  const code = error instanceof KindgiApiError && error.error.serverCode;
  if (code !== 'policy-already-registered') throw error;
}

await kindgi.registry.register('provider', { id: 'trial-model', spec: { region: 'eu' } });
await kindgi.registry.unregister('provider', 'trial-model');

const due = kindgi.retention.scheduled({ domain: 'provider', pastGraceOnly: true });
for await (const { label, policyId } of due) console.log(`Due: ${label}, under ${policyId}`);

const { totalPurged } = await kindgi.retention.sweep({ domain: 'provider' });
console.log(`Purged: ${totalPurged}`);
