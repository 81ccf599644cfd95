// The multipart body of an upload.
import { finished } from 'node:stream';
import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import type { Bytes } from '../http/bytes.ts';
import { ApiError, badInput } from '../http/errors.ts';
import type { Spool } from './spool.ts';

export const MAX_FILE_BYTES = 100 * 1024 * 1024;
const MAX_FORM_BYTES = MAX_FILE_BYTES + 1024 * 1024;
const MAX_FIELD_BYTES = 16 * 1024;

export interface Form {
  file: { filename?: string; type: string; size: number; hash: string };
  fields: Record<string, unknown>;
}

const tooLarge = (): ApiError =>
  new ApiError('artifact-too-large', `\`file\` must be at most ${MAX_FILE_BYTES} bytes.`, {
    maxBytes: MAX_FILE_BYTES,
  });

const malformed = (): ApiError => badInput('', 'must be whole, well-formed multipart/form-data');

/** Forms escape these three characters in a file's name, and not the percent sign. */
const unescapeName = (filename?: string): string | undefined =>
  filename?.replace(/%(22|0D|0A)/g, decodeURIComponent);

function createParser({ headers }: Bytes): BusboyInstance {
  if (Number(headers['content-length']) > MAX_FORM_BYTES) throw tooLarge();
  if (!/^multipart\/form-data\s*;/i.test(headers['content-type'] ?? ''))
    throw badInput('', 'must be multipart/form-data, with the bytes in a part named `file`');
  try {
    return new Busboy({
      headers: headers as BusboyHeaders,
      isPartAFile: (name) => name === 'file',
      limits: { fileSize: MAX_FILE_BYTES, fieldSize: MAX_FIELD_BYTES },
    });
  } catch {
    throw malformed();
  }
}

/** Reads the file into the spool, and each field through `readField`. It stops at the first thing that is wrong. */
export function readForm(
  body: Bytes,
  spool: Spool,
  readField: (name: string, text: string) => unknown,
): Promise<Form> {
  const { stream } = body;
  const parser = createParser(body);
  const fields: Form['fields'] = {};
  let file: Promise<Form['file']> | undefined;
  let received = 0;

  return new Promise((resolve, reject) => {
    function refuse(error: unknown): void {
      // The rest is read and dropped, since many clients see no answer until they have sent it all.
      stream.unpipe(parser).resume();
      reject(error);
    }

    parser.on('field', (name = '', text, _, truncated) => {
      try {
        if (Object.hasOwn(fields, name)) throw badInput(name, 'must be given once');
        if (truncated) throw badInput(name, `must be at most ${MAX_FIELD_BYTES} bytes`);
        fields[name] = readField(name, text);
      } catch (error) {
        refuse(error);
      }
    });
    parser.on('file', (_, bytes, filename, __, type) => {
      bytes.on('error', () => refuse(malformed())).on('limit', () => refuse(tooLarge()));
      if (file) return refuse(badInput('file', 'must be given once'));
      file = spool.fill(bytes).then((content) => ({ filename: unescapeName(filename), type, ...content }));
      file.catch(refuse);
    });
    parser.on('error', () => refuse(malformed()));
    parser.on('finish', () => {
      if (!file) return refuse(badInput('file', 'is required'));
      file.then((file) => resolve({ file, fields }), refuse);
    });
    finished(stream, (cutOff) => cutOff && refuse(malformed()));
    stream.pipe(parser);
    stream.on('data', ({ length }: Buffer) => {
      received += length;
      if (received > MAX_FORM_BYTES) refuse(tooLarge());
    });
  });
}
