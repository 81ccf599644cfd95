import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { openEmbedded } from '../src/db/embedded.ts';
import { migrate } from '../src/db/migrate.ts';

/** A first start takes seconds, so it is done once and each test file copies its folder. */
export default async function setup(project: TestProject): Promise<() => void> {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-template-'));
  const template = await openEmbedded(folder);
  await migrate(template).finally(template.close);
  project.provide('embeddedTemplate', folder);
  return () => rmSync(folder, { recursive: true });
}
