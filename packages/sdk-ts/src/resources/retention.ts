import { refusedCall } from '../core/call.ts';
import { invalidArgument } from '../core/errors.ts';
import type { Resources } from '../generated/resources.ts';

type Retention = Resources['retention'];

// A Kindgi runtime reads an empty `domain`, or a misspelt field, in the body of /sweep as "every domain".
export const extendRetention = (retention: Retention): Retention => ({
  ...retention,
  sweep(body = {}, options) {
    const isObject = typeof body === 'object' && body !== null;
    const stray = isObject
      ? Object.keys(body).find((key) => key !== 'domain' && key !== 'maxPerDomain')
      : 'body';
    if (stray !== undefined) {
      const message = `A sweep takes an object with \`domain\` and \`maxPerDomain\`: check \`${stray}\`.`;
      return refusedCall(invalidArgument(stray, message));
    }
    const { domain, ...rest } = body;
    return domain === undefined
      ? retention.sweep(rest, options)
      : retention.sweepDomain(domain, rest, options);
  },
});
