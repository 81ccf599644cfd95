/** What a JSON Pointer (RFC 6901) selects in parsed JSON, or undefined. The contract has checked its syntax. */
export function valueAt(document: unknown, pointer: string): unknown {
  let value = document;
  for (const step of pointer.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    // Enumerable, so that neither a prototype's member nor an array's length is found.
    if (typeof value !== 'object' || !value || !Object.prototype.propertyIsEnumerable.call(value, key))
      return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
