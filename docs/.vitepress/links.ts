// VitePress checks neither a link's heading nor a link to the rest of the repository, and never sees the README.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

interface Page {
  links: string[];
  anchors: string[];
}

export const isRelative = (link: string): boolean => !/^[a-z]+:/.test(link);

function readPage(file: string): Page {
  const tokens = new MarkdownIt({ html: true }).parse(readFileSync(file, 'utf8'), {});
  const slugger = new GithubSlugger();
  return {
    links: tokens
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .filter(isRelative),
    anchors: tokens
      .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
      .map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join(''))),
  };
}

/** The links of these Markdown files that lead to no file, or to no heading in it. */
export function brokenLinks(files: string[]): string[] {
  const pages = new Map(files.map((file) => [resolve(file), readPage(file)]));
  return [...pages].flatMap(([file, { links }]) =>
    links
      .filter((link) => {
        const [path, anchor] = link.split('#').map(decodeURIComponent);
        const target = path ? resolve(dirname(file), path) : file;
        return !existsSync(target) || (anchor && pages.get(target)?.anchors.includes(anchor) === false);
      })
      .map((link) => `${file}: ${link}`),
  );
}
