import { readdirSync } from 'node:fs';
import type { KindgiClient } from '@kindgi/sdk';

export interface Planting {
  /** With an admin key. */
  kindgi: KindgiClient;
  apiUrl: string;
  participantId: string;
  /** A unique word and the participant's id, for every field that is not documented as kept. */
  text: string;
}

export type Planter = (planting: Planting) => Promise<void>;

/** Writes a person's words and id into every place that the API has for them. Each area has a file in plant/. */
export async function plant(planting: Planting): Promise<void> {
  const folder = new URL('plant/', import.meta.url);
  for (const file of readdirSync(folder).sort())
    await (await import(new URL(file, folder).href)).default(planting);
}
