import { readFile } from 'node:fs/promises';
import type { ErasureSelector } from '@kindgi/sdk';
import { chromium, type Locator } from 'playwright-core';
import { findChromium } from '../../../packages/console/test/chromium.ts';
import { amountInText, type Open, type Sample, sample } from './interface.ts';

/** From the press of a button until its result is on the page, or its file is on the disk. */
export const openConsole: Open = async ({ apiUrl, token }) => {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true, disabled: false });

  /** By way of a page that loads nothing, so that the last result is gone. */
  async function open(path: string): Promise<void> {
    await page.goto(`${apiUrl}/console/#/nowhere`);
    await shown(/Page not found/);
    await page.goto(`${apiUrl}/console/#${path}`);
  }

  /** The number in the pattern's group. It looks at every frame, where a locator would wait up to 500 ms. */
  async function shown(pattern: RegExp): Promise<number> {
    const match = await page.waitForFunction((wanted) => wanted.exec(document.body.textContent), pattern);
    return Number((await match.jsonValue())?.[1]?.replaceAll(',', ''));
  }

  /** Finds the button first, and gives what presses it, without the checks that slow a click. */
  async function presser(name: string): Promise<() => Promise<void>> {
    const element = await button(name).elementHandle();
    return async () => element?.dispatchEvent('click');
  }

  async function preview({ subject }: ErasureSelector): Promise<Sample> {
    await open('/erasures/new');
    await page.getByLabel('Their id in your app').fill(subject?.id ?? '');
    const press = await presser('Find their data');
    return sample(() => press().then(() => shown(/Messages([\d,]+)/)), Number);
  }

  async function download(name: string, amountOf: (text: string) => number): Promise<Sample> {
    const press = await presser(name);
    return sample(
      async () => (await Promise.all([page.waitForEvent('download'), press()]))[0].path(),
      async (path) => amountOf(await readFile(path, 'utf8')),
    );
  }

  await page.goto(`${apiUrl}/console/`);
  await page.getByLabel('API key').fill(token);
  await button('Sign in').click();
  await shown(/Sign out/);
  return {
    features: {
      preview,
      async export(selector) {
        await preview(selector);
        return download('As a data file', (text) => amountInText('export', text));
      },
      async exportAsPage(selector) {
        await preview(selector);
        return download('Download their data', (html) => html.split(/>(?:You|The assistant) · /).length - 1);
      },
      async evidence({ filter }) {
        await open('/evidence');
        await page.getByLabel('Kind of event').selectOption(filter?.kind ?? '');
        await button('Apply filters').click();
        await page.getByRole('table').waitFor();
        return download('Export signed copy', (text) => amountInText('evidence', text));
      },
      async replay(_ledger, file) {
        await open('/erasures/ledger');
        const input = await page.getByLabel('Ledger file').elementHandle();
        // Reading the file is part of the work, so the time runs from its choice.
        return sample(async () => {
          await input?.setInputFiles(file);
          await shown(/lists ([\d,]+) erasure/);
          await (await presser('Replay'))();
          return shown(/([\d,]+) erasures? had nothing left/);
        }, Number);
      },
    },
    close: () => browser.close(),
  };
};
