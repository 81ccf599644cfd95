const UUID_OID = 2950;
const HEADER_BYTES = 20;
const ELEMENT_BYTES = 20;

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
  // Each element is its length, 16, and then its bytes.
  const hex = `00000010${ids.join('00000010').replaceAll('-', '')}`;
  if (
    bytes.write(hex, HEADER_BYTES, 'hex') * 2 !== hex.length ||
    hex.length !== ids.length * ELEMENT_BYTES * 2
  ) {
    throw new Error('An id is not a UUID.');
  }
  encoded.set(ids, bytes);
  return bytes;
}
