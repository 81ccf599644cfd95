import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { globSync } from 'tinyglobby';
import { type DefaultTheme, defineConfig, type MarkdownRenderer } from 'vitepress';
import { PAGES } from '../../scripts/docs/pages.ts';
import { withTabs } from '../../scripts/docs/regions.ts';
import { root } from '../../scripts/paths.ts';
import { brokenLinks, isRelative } from './links.ts';

const docs = join(root, 'docs');
const API_INDEX = 'generated/api/index.md';

const apiAreas = (): DefaultTheme.SidebarItem[] =>
  [...readFileSync(join(docs, API_INDEX), 'utf8').matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)].map(
    ([, text, file]) => ({ text, link: `/generated/api/${file}` }),
  );

/** The site has only `docs/`, so a link to the rest of the repository shows as text, with its path on hover. */
function unlinkSources(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('unlink-sources', ({ tokens, env }) => {
    const inline = tokens.flatMap(({ children }) => children ?? []);
    inline.forEach((open, index) => {
      const link = open.type === 'link_open' && open.attrGet('href');
      const target = link && isRelative(link) && resolve(dirname(env.path), link);
      if (!target || !relative(docs, target).startsWith('..')) return;
      const close = inline.slice(index).find(({ type }) => type === 'link_close');
      Object.assign(open, { type: 'span_open', tag: 'span', attrs: [['title', relative(root, target)]] });
      Object.assign(close ?? {}, { type: 'span_close', tag: 'span' });
    });
  });
}

export default defineConfig({
  title: 'Kindgi erasure API',
  description: "Erase a person from an AI agent's memory and history, and prove it.",
  cacheDir: 'node_modules/.cache/vitepress',
  // Without it, browsers ask for a file that is not there.
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  markdown: {
    // GitHub's anchors, so that one link works in both places.
    anchor: { slugify: slug },
    // A path such as /runs/{runId} is text.
    attrs: { disable: true },
    config(markdown) {
      markdown.core.ruler.before('normalize', 'tabs', (state) => {
        state.src = withTabs(state.src);
      });
      unlinkSources(markdown);
    },
  },
  themeConfig: {
    search: { provider: 'local', options: { detailedView: true } },
    outline: [2, 3],
    nav: [
      { text: 'Getting started', link: '/getting-started' },
      { text: 'API reference', link: `/${API_INDEX}` },
    ],
    sidebar: Object.entries(PAGES).map(([part, pages]) => ({
      text: part,
      items: pages.map(([file, text]) => ({
        text,
        link: `/${file}`,
        ...(file === API_INDEX && { items: apiAreas(), collapsed: true }),
      })),
    })),
  },
  buildEnd({ pages }) {
    const listed = Object.values(PAGES).flatMap((part) => part.map(([file]) => file));
    const everyPage = globSync('**/*.md', { cwd: root, absolute: true, ignore: '**/node_modules' });
    const faults = [
      ...brokenLinks(everyPage).map((link) => `Broken link in ${link}`),
      ...pages
        .filter((page) => page !== 'index.md' && !page.startsWith('generated/api/') && !listed.includes(page))
        .map((page) => `${page} is not listed in scripts/docs/pages.ts`),
    ];
    if (faults.length > 0) throw new Error(faults.join('\n'));
  },
});
