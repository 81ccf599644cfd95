import type { MemoryErasure } from '@kindgi/sdk';

const page = (body: string): string =>
  `<!doctype html><html lang="en"><title>Your account</title><h1>Your account</h1>${body}</html>`;

const BUTTON = '<form method="post" action="/delete"><button>Delete my account</button></form>';

export const HELD_PAGE: string = page(
  '<p>The law requires us to keep some of your data for now, so nothing was deleted. Please contact support.</p>',
);

export const ERROR_PAGE: string = page('<p>Something went wrong on our side. Please try again later.</p>');

export function accountPage(erasure?: MemoryErasure): string {
  switch (erasure?.status) {
    case undefined:
      return page(BUTTON);
    case 'completed':
      return page('<p>Your account has been deleted.</p>');
    case 'failed':
      return page(`<p>The deletion did not finish. Please try again.</p>${BUTTON}`);
    case 'waiting-on-run': {
      const day = erasure.waitingOn?.until?.slice(0, 10);
      return page(
        `<p>You are part of a task that others share. Your account goes when it ends, by ${day} (UTC).</p>`,
      );
    }
    default:
      return page('<meta http-equiv="refresh" content="1"><p>Your account is being deleted.</p>');
  }
}
