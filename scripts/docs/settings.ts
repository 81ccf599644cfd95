import { definitions } from '../../packages/server/src/settings/index.ts';
import { code, generatedPage, prose, sentences, table } from './markdown.ts';

const INTRODUCTION = `The server reads these from its environment, and from \`kindgi.env\` in the working folder, which has a
\`NAME=value\` on each line. Put a value in quotes if it holds a \`#\` or several lines. The environment wins. An empty value counts as unset. A switch takes \`on\` or \`off\`, \`true\` or
\`false\`, \`1\` or \`0\`. Give a key by its value or by its \`_PATH\`, not both.

A bad value, or a line that is no setting or comment, stops the start with exit code 2, and a \`KINDGI_*\` name that is no setting gets a warning.
[Production](../production.md) says which ones a deployment needs.`;

export const settingsPage = (): string =>
  generatedPage(
    'packages/server/src/settings',
    '# Settings',
    INTRODUCTION,
    table(
      ['Setting', 'Meaning'],
      Object.values(definitions).map(({ name, fallback, description }) => [
        code(name),
        sentences(prose(description), fallback && `Default: ${code(fallback)}.`),
      ]),
    ),
  );
