import { costHandlers } from './costs.ts';
import { deliveryHandlers } from './deliveries.ts';
import { observationHandlers } from './observations.ts';

export const monitoringHandlers = { ...observationHandlers, ...costHandlers, ...deliveryHandlers };
