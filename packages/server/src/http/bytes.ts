import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { SECOND } from '../clock.ts';

/** A body that is not JSON, coming in or going out. */
export interface Bytes {
  stream: Readable;
  headers: IncomingHttpHeaders;
}

/** A transfer that has stood still for this long is cut off, so that it holds nothing for ever. */
export const STALLED_MS = 60 * SECOND;
