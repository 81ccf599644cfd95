import { Readable } from 'node:stream';
import { type Bytes, STALLED_MS } from '../http/bytes.ts';
import { fail } from '../http/errors.ts';
import type { Call } from '../http/handler.ts';
import { readChunks } from './chunks.ts';
import { blobNotFound, findArtifact } from './record.ts';

/** RFC 8187 escapes four characters more than `encodeURIComponent` does. */
const headerText = (text: string): string =>
  encodeURIComponent(text).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export async function download(call: Call<'artifacts.download'>): Promise<Bytes> {
  const { params, request } = call;
  const artifact = (await findArtifact(call, params.blobId)) ?? fail(blobNotFound(params.blobId));
  const name = headerText(artifact.name);
  request.socket.setTimeout(STALLED_MS);
  return {
    stream: Readable.from(request.method === 'HEAD' ? [] : readChunks(call, artifact), { objectMode: false }),
    headers: {
      'content-type': artifact.contentType,
      'content-length': String(artifact.size),
      'x-kindgi-blob-hash': artifact.hash,
      'x-kindgi-blob-name': name,
      // The console shares this origin, so a stored page or image must never run on it.
      'content-disposition': `attachment; filename*=UTF-8''${name}`,
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
    },
  };
}
