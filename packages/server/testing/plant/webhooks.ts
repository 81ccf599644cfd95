import { expect } from 'vitest';
import type { Planter } from '../plant.ts';
import { deliver } from '../records.ts';

const plantWebhooks: Planter = async ({ kindgi, apiUrl, participantId, text }) => {
  const trigger = await kindgi.webhooks.create({
    flowId: 'new-order',
    flowVersion: '1.0.0',
    deliveryIdHeader: 'X-Delivery',
    subject: { kind: 'participant', pointer: '/customer' },
  });
  const event = { customer: participantId, [text]: text };
  const headers = { 'x-delivery': encodeURI(text) };
  const send = async (secret = trigger.secret): Promise<number> =>
    (await deliver(apiUrl, { ...trigger, secret }, event, headers)).status;

  // Taken, repeated, refused and skipped.
  expect([await send(), await send(), await send('wrong')]).toEqual([202, 200, 401]);
  await kindgi.webhooks.update(trigger.triggerId, { paused: true });
  expect(await send()).toBe(202);
};

export default plantWebhooks;
