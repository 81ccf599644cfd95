// Parts of hand-written pages that the generator keeps in step. Each lies between two comments, as in
// `<!-- examples typescript/src/a.ts python/a.py -->` and `<!-- /examples -->`.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../paths.ts';
import { alignedTable, blocks, code, fenced } from './markdown.ts';
import { PAGES } from './pages.ts';

const REGION = /^<!-- (examples|pages)\b(.*?) -->$[\s\S]*?^<!-- \/\1 -->$/gm;

const LANGUAGES: Record<string, string> = { ts: 'TypeScript', py: 'Python', java: 'Java', scala: 'Scala' };

interface Example {
  path: string;
  extension: string;
  language: string;
  source: string;
}

const readExamples = (names: string): Example[] =>
  (names.match(/\S+/g) ?? []).map((name) => {
    const path = `examples/${name}`;
    const extension = posix.extname(name).slice(1);
    // A missing file must not stop the clients' generation. The link to it fails the site's build.
    const source = existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
    return { path, extension, language: LANGUAGES[extension] ?? extension, source };
  });

/** Plain Markdown has no tabs, so every language but the first is folded. */
const foldedExamples = (names: string, linkTo: (path: string) => string): string[] =>
  readExamples(names).map(({ path, extension, language, source }, index) =>
    blocks(
      `<details${index === 0 ? ' open' : ''}><summary>${language}</summary>`,
      `[${code(path)}](${linkTo(path)})`,
      fenced(extension, source),
      '</details>',
    ),
  );

const pageTable = (linkTo: (path: string) => string): string =>
  alignedTable(
    ['Part', 'Page', 'Covers'],
    Object.entries(PAGES).flatMap(([part, pages]) =>
      pages.map(([file, title, covers], index) => [
        index === 0 ? `**${part}**` : '',
        `[${title}](${linkTo(`docs/${file}`)})`,
        covers,
      ]),
    ),
  );

/** A page with its regions filled afresh. `page` is its path from the repository's root. */
export function fillRegions(page: string, markdown: string): string {
  const linkTo = (path: string): string => posix.relative(posix.dirname(`/${page}`), `/${path}`);
  return markdown.replace(REGION, (_, kind: string, names: string) =>
    blocks(
      `<!-- ${kind}${names} -->`,
      ...(kind === 'pages' ? [pageTable(linkTo)] : foldedExamples(names, linkTo)),
      `<!-- /${kind} -->`,
    ),
  );
}

/** For the site: each region of examples as VitePress's tabs. */
export const withTabs = (markdown: string): string =>
  markdown.replace(REGION, (region, kind: string, names: string) =>
    kind === 'examples'
      ? blocks(
          '::: code-group',
          ...readExamples(names).map(({ extension, language, source }) =>
            fenced(`${extension} [${language}]`, source),
          ),
          ':::',
        )
      : region,
  );
