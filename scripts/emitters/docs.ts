import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Emitter } from '../contract/model.ts';
import { apiPages } from '../docs/api.ts';
import { fillRegions } from '../docs/regions.ts';
import { settingsPage } from '../docs/settings.ts';
import { storesPage } from '../docs/stores.ts';
import { root } from '../paths.ts';

const handWritten = (): string[] => [
  'README.md',
  ...readdirSync(join(root, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

const emit: Emitter = (contract) =>
  Object.fromEntries([
    ['docs/generated/settings.md', settingsPage()],
    ['docs/generated/stores.md', storesPage()],
    ...Object.entries(apiPages(contract)).map(([file, page]) => [`docs/generated/api/${file}`, page]),
    ...handWritten().map((page) => [page, fillRegions(page, readFileSync(join(root, page), 'utf8'))]),
  ]);

export default emit;
