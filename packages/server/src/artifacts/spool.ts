import { createCipheriv, createDecipheriv, createHash, randomBytes, randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where an upload waits until all of it has come. */
export interface Spool {
  fill(source: AsyncIterable<Buffer>): Promise<{ size: number; hash: string }>;
  read(pieceBytes: number): AsyncIterable<Buffer>;
  close(): Promise<void>;
}

const CIPHER = 'aes-256-ctr';

/**
 * The file loses its name at once, so the system frees it even after a crash. Its key is only ever in memory,
 * so the freed blocks, which no erasure reaches, hold nothing readable.
 */
export async function openSpool(): Promise<Spool> {
  const path = join(tmpdir(), `kindgi-upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  const secret = [randomBytes(32), randomBytes(16)] as const;
  let size = 0;
  return {
    async fill(source) {
      const cipher = createCipheriv(CIPHER, ...secret);
      const hash = createHash('sha256');
      for await (const bytes of source) {
        hash.update(bytes);
        size += bytes.length;
        await file.appendFile(cipher.update(bytes));
      }
      return { size, hash: hash.digest('hex') };
    },
    async *read(pieceBytes) {
      const decipher = createDecipheriv(CIPHER, ...secret);
      const buffer = Buffer.allocUnsafe(Math.min(pieceBytes, size));
      for (let position = 0; position < size; ) {
        const { bytesRead } = await file.read({ buffer, position });
        position += bytesRead;
        yield decipher.update(buffer.subarray(0, bytesRead));
      }
    },
    close: () => file.close(),
  };
}
