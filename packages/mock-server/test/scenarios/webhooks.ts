import { expect } from 'vitest';
import { sign } from '../../../server/testing/records.ts';
import type { Scenario } from '../support/scenario.ts';

const webhooks: Scenario = async ({ kindgi }) => {
  const { tenantId } = await kindgi.identity.whoami();
  const { triggerId, webhookId } = await kindgi.webhooks.create({
    flowId: 'new-order',
    flowVersion: '1.0.0',
    subject: { kind: 'external', pointer: '/customer' },
  });
  const { secret } = await kindgi.webhooks.rotateSecret(triggerId);
  const event = { customer: 'ada' };
  const headers = { 'x-kindgi-signature': sign(secret, JSON.stringify(event)) };
  const send = () => kindgi.webhooks.deliver(tenantId, webhookId, event, { headers });

  await send();
  expect((await send()).duplicate).toBe(true);
  expect((await kindgi.runs.list({ triggerId })).data).toMatchObject([{ status: 'pending' }]);
  await kindgi.webhooks.update(triggerId, { paused: true });
  expect((await send()).skipped).toBe('paused');
  await kindgi.webhooks.fires(triggerId);
  await kindgi.webhooks.get(triggerId);
  await kindgi.webhooks.list();
  await kindgi.webhooks.unregister(triggerId);
};

export default webhooks;
