import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';

/** A body that is not JSON, coming in or going out. */
export interface Bytes {
  stream: Readable;
  headers: IncomingHttpHeaders;
}
