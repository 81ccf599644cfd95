import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { brokenLinks } from '../../docs/.vitepress/links.ts';
import { loadContract } from '../contract/model.ts';
import emit from '../emitters/docs.ts';
import { root } from '../paths.ts';
import { fillRegions, withTabs } from './regions.ts';

// The emitter reads the server's source. If that needed the generated routes, losing them would stop their generation.
vi.mock('../../packages/server/src/generated/routes.ts', () => {
  throw new Error('The settings and the data map must not import generated code.');
});

const contract = await loadContract();
const files = await emit(contract);

test('the reference has every operation once, marked when only this server has it', () => {
  const sections = Object.entries(files)
    .filter(([path]) => path.startsWith('docs/generated/api/'))
    .flatMap(([, page]) => page.split('\n## '));
  for (const { method, path, referenceOnly } of contract.operations) {
    const found = sections.filter((section) => section.includes(`\n${method} ${path}\n`));
    expect(found, path).toHaveLength(1);
    expect(found[0].includes('\n**This server only.**'), path).toBe(referenceOnly);
  }
});

test('the reference marks a field and a parameter that only this server has', () => {
  const page = files['docs/generated/api/erasures.md'];
  expect(page).toMatch(/^\| `scrubbedAt` .*This server only/m);
  expect(page).toMatch(/^\| `waitSeconds` .*This server only/m);
  expect(page).not.toMatch(/^\| `phase` .*This server only/m);
});

test("an example that has drifted from its file gets the file's text back, and a tab on the site", () => {
  const source = readFileSync(join(root, 'examples/python/async_turns.py'), 'utf8');
  const drifted =
    'Before\n\n<!-- examples python/async_turns.py -->\nold text\n<!-- /examples -->\n\nAfter\n';
  const filled = fillRegions('docs/page.md', drifted);
  expect(filled).toContain(`(../examples/python/async_turns.py)\n\n\`\`\`py\n${source}\`\`\``);
  expect(filled).not.toContain('old text');
  expect(fillRegions('docs/page.md', filled)).toBe(filled);
  expect(withTabs(filled)).toBe(
    `Before\n\n::: code-group\n\n\`\`\`py [Python]\n${source}\`\`\`\n\n:::\n\nAfter\n`,
  );
});

test('a link to a missing file, heading or image is broken, and no other is', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kindgi-links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [a, b] = [join(folder, 'a.md'), join(folder, 'b.md')];
  writeFileSync(b, "# What `a_b` can't do\n\n```sh\n# Comment\n```\n");
  writeFileSync(
    a,
    `# Top\n\n[1](b.md#what-a_b-cant-do) [2](#top) [3](https://example.com/x.md) \`[4](code.md)\`
[5](gone.md) [6](b.md#comment) [7](#bottom) ![8](gone.png)`,
  );
  expect(brokenLinks([a, b])).toEqual(
    ['gone.md', 'b.md#comment', '#bottom', 'gone.png'].map((link) => `${a}: ${link}`),
  );
});
