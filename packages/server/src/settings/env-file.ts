import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { SettingError } from './setting.ts';

// One line, or several where a quoted value runs on. Group 1 is the name and group 2 the value, if it has them.
const STATEMENT =
  /(?:(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*((?:"[^"]*"|'[^']*'|`[^`]*`)[ \t]*|[^\s"'`#][^\n#]*)?)?(?:(?<!\S)#[^\n]*)?\n/y;

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    throw new SettingError(`${file} must be a readable file of UTF-8 text.`, { cause });
  }
}

/**
 * The variables of an env file, if it exists. `parseEnv` gets one statement at a time: given a whole file, it joins
 * a line that it can't read, even one of spaces, to the next name, and that setting is lost in silence.
 */
export function readEnvFile(file: string): Record<string, string | undefined> {
  if (!existsSync(file)) return {};
  const lines = readText(file).split(/\r\n?|\n/);
  const text = lines.map((line) => `${line.trim()}\n`).join('');
  const variables = {};
  for (let start = 0; start < text.length; start = STATEMENT.lastIndex) {
    STATEMENT.lastIndex = start;
    const [statement, name, value = ''] = STATEMENT.exec(text) ?? [];
    // The line is not quoted, since it may hold a secret.
    if (!statement) {
      const line = text.slice(0, start).split('\n').length;
      throw new SettingError(
        `Line ${line} of ${file} must be NAME=value or a # comment. Put a value that holds # in quotes, and close them.`,
      );
    }
    if (name) Object.assign(variables, parseEnv(`${name}=${value.trim()}\n`));
  }
  return variables;
}
