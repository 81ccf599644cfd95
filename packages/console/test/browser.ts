import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import {
  type Environment,
  useServer as serverForFile,
  type TestServer,
} from '../../server/testing/harness.ts';
import { findChromium } from './chromium.ts';

const DESKTOP = { width: 1200, height: 760 };
const PHONE = { width: 360, height: 740 };

export interface Console {
  t: TestServer;
  page: Page;
  /** Every address that the page asked for or went to. */
  urls: string[];
  open(path: string): Promise<void>;
  /** Opens a page, and signs in with the test's admin key. */
  signIn(path?: string, key?: string): Promise<void>;
  /** Presses a button or follows a link, in the open dialog if there is one. */
  press(name: string, within?: Locator): Promise<void>;
  /** Waits for this text, in this case. */
  see(text: string): Promise<void>;
  /** The text of the file that a button saves. */
  download(button: string): Promise<string>;
  /** Runs axe in light on a desktop and in dark on a phone. KINDGI_TEST_SCREENSHOTS names a folder for pictures. */
  inspect(name: string): Promise<void>;
}

async function inspect(page: Page, name: string): Promise<void> {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  for (const [colorScheme, size] of [
    ['dark', PHONE],
    ['light', DESKTOP],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const folder = process.env.KINDGI_TEST_SCREENSHOTS;
    if (folder)
      await page.screenshot({
        path: `${folder}/${name}-${colorScheme}.png`,
        fullPage: true,
        caret: 'initial',
      });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(faults, `${name} in ${colorScheme}`).toEqual([]);
    expect
      .soft(await page.evaluate('document.documentElement.scrollWidth'), `${name}'s width`)
      .toBeLessThanOrEqual(size.width);
  }
}

/** One server and one browser for the file; a new tenant and a clean browser profile for each test. */
export function driveConsole(settings?: Environment): Console {
  const t = serverForFile(settings);
  let browser: Browser;
  let faults: string[];
  const c = {
    t,
    open: async (path) => void (await c.page.goto(`${t.server.apiUrl}/console/#${path}`)),
    async signIn(path = '/', key = t.token) {
      await c.open(path);
      await c.page.getByLabel('API key').fill(key);
      await c.press('Sign in');
      await c.see('Sign out');
    },
    async press(name, within) {
      const dialog = c.page.getByRole('dialog');
      const scope = within ?? ((await dialog.count()) > 0 ? dialog : c.page);
      const named = { name, exact: true };
      await scope.getByRole('button', named).or(scope.getByRole('link', named)).first().click();
    },
    see: (text) =>
      c.page
        .getByText(new RegExp(text.replace(/[.?*()]/g, '\\$&').replaceAll(' ', '\\s')))
        .filter({ visible: true })
        .first()
        .waitFor(),
    async download(button) {
      const [file] = await Promise.all([c.page.waitForEvent('download'), c.press(button)]);
      c.urls.push(file.suggestedFilename());
      return readFile(await file.path(), 'utf8');
    },
    inspect: (name) => inspect(c.page, name),
  } as Console;

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  beforeEach(async () => {
    const context = await browser.newContext({ viewport: DESKTOP, locale: 'en-GB', timezoneId: 'UTC' });
    c.page = await context.newPage();
    c.urls = [];
    faults = [];
    c.page.on('request', (request) => c.urls.push(request.url()));
    c.page.on('framenavigated', (frame) => c.urls.push(frame.url()));
    c.page.on('pageerror', (error) => faults.push(error.message));
    c.page.on(
      'console',
      (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
    );
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await c.page.locator('body').innerText());
    await c.page.context().close();
    expect(faults).toEqual([]);
    expect(c.urls.filter((url) => /^http/.test(url) && !url.startsWith(t.server.apiUrl))).toEqual([]);
  });
  afterAll(() => browser?.close());
  return c;
}
