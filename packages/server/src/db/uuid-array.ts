const UUID_OID = 2950;
const HEADER_BYTES = 20;
const ELEMENT_BYTES = 20;

/** Where each byte's two digits begin in a UUID's text. */
const DIGIT_PAIRS = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];
const UUID_LENGTH = 36;
/** By character code, with -1 for what is not a hexadecimal digit. */
const DIGITS = Int8Array.from({ length: 128 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

const digitAt = (id: string, index: number): number => DIGITS[id.charCodeAt(index)] ?? -1;

const hasDashes = (id: string): boolean =>
  id[8] === '-' && id[13] === '-' && id[18] === '-' && id[23] === '-';

const encoded = new WeakMap<string[], Buffer>();

/**
 * A `uuid[]` in PostgreSQL's binary form. A batch's ids go into a dozen statements, and as text they took a
 * quarter of a middling erasure's time. The array must not change afterwards.
 */
export function uuidArray(ids: string[]): Buffer {
  const known = encoded.get(ids);
  if (known) return known;
  const bytes = Buffer.alloc(HEADER_BYTES + ids.length * ELEMENT_BYTES);
  // One dimension, no nulls, the type, the length and the first index.
  for (const [place, value] of [1, 0, UUID_OID, ids.length, 1].entries())
    bytes.writeInt32BE(value, place * 4);
  // Byte by byte, since dropping the dashes from one long text is slower, and leaves much garbage.
  let at = HEADER_BYTES;
  for (const id of ids) {
    const isShaped = id.length === UUID_LENGTH && hasDashes(id);
    // An element is its length, and then its bytes.
    at = bytes.writeInt32BE(DIGIT_PAIRS.length, at);
    for (const index of DIGIT_PAIRS) {
      const byte = (digitAt(id, index) << 4) | digitAt(id, index + 1);
      if (byte < 0 || !isShaped) throw new Error('An id is not a UUID.');
      bytes[at++] = byte;
    }
  }
  encoded.set(ids, bytes);
  return bytes;
}
