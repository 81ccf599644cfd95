import { coreSettings } from './core.ts';
import { setting } from './setting.ts';

export const metricsSettings = {
  metricsToken: setting(
    'KINDGI_METRICS_TOKEN',
    'The bearer token that reads `/metrics`, and nothing else. Unset, there is no such route.',
    coreSettings.apiToken.parse,
  ),
};
