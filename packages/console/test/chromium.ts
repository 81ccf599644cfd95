import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export function findChromium(): string | undefined {
  const { KINDGI_TEST_CHROMIUM, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (KINDGI_TEST_CHROMIUM ? [KINDGI_TEST_CHROMIUM] : onPath).find((path) => existsSync(path));
}
