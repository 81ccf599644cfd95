import { HOUR } from '../clock.ts';
import type { Lifecycle } from '../services.ts';
import { guardDeliveries } from './admit.ts';
import { deliverHandlers } from './deliver.ts';
import { expireFires, fireHandlers } from './fires.ts';
import { webhookKeys } from './keys.ts';
import { triggerHandlers } from './triggers.ts';

export const webhookHandlers = { ...triggerHandlers, ...fireHandlers, ...deliverHandlers };

export const webhookLifecycle: Lifecycle = {
  http: guardDeliveries,
  jobs: (services) => [{ name: 'webhooks', everyMs: HOUR, run: () => expireFires(services) }],
  banner: (services) => [
    webhookKeys(services).length > 0
      ? 'Webhook triggers: on'
      : 'Webhook triggers: off (KINDGI_WEBHOOK_KEY turns them on)',
  ],
};
