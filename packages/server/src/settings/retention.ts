import { MINUTE } from '../clock.ts';
import { milliseconds, setting, wholeNumber } from './setting.ts';

export const retentionSettings = {
  sweepIntervalMs: setting(
    'KINDGI_RETENTION_SWEEP_INTERVAL_MS',
    'How often to purge the records that are past their grace. Unset, they go only when you sweep.',
    milliseconds(MINUTE),
  ),
  runRetentionMaxDays: setting(
    'KINDGI_RUN_RETENTION_MAX_DAYS',
    'The longest that any tenant keeps a finished run, whatever its policies say.',
    wholeNumber(1, 36_500, 'days'),
  ),
};
