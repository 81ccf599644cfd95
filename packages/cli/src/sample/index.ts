import type { KindgiClient } from '@kindgi/sdk';
import type { RunningServer } from '@kindgi/server';
import { addBikeShop, WHOM_TO_ERASE } from './bike-shop.ts';
import { isEmpty } from './is-empty.ts';

/** Fills an empty embedded database with made-up people, and gives the banner's lines about it. */
export async function addSample({ database }: RunningServer, kindgi: KindgiClient): Promise<string[]> {
  if (!database.embedded) return ['Sample: not added, since KINDGI_DATABASE_URL is set'];
  if (!(await isEmpty(database)))
    return [
      'Sample: not added, since the data folder has data. For a fresh one, set KINDGI_DATA_DIR to a new folder',
    ];
  await addBikeShop(kindgi);
  return [
    'Sample: added a bicycle shop and its customers, all made up. Try erasing a participant:',
    ...WHOM_TO_ERASE.map((line) => `  ${line}`),
    'Erase in the console, or with: kindgi memory erasures create --participant=sample-ana --wait',
  ];
}
