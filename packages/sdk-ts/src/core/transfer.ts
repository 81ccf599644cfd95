import { type Deadline, startDeadline } from './deadline.ts';
import { networkError } from './errors.ts';

const SLOWEST_UPLOAD_BYTES_PER_MS = 100;

export function formData(fields: object): FormData {
  const form = new FormData();
  // Files go last, so that a server that streams them has seen the other fields.
  const entries = Object.entries(fields).sort(([, a], [, b]) => +(a instanceof Blob) - +(b instanceof Blob));
  for (const [name, value] of entries) {
    if (value === undefined) continue;
    form.append(name, value instanceof Blob || typeof value === 'string' ? value : JSON.stringify(value));
  }
  return form;
}

/** `fetch` reports no upload progress, so a call gets extra time by the size of its files. */
export const uploadAllowanceMs = (fields: object = {}): number =>
  Object.values(fields).reduce(
    (ms, value) => ms + (value instanceof Blob ? Math.ceil(value.size / SLOWEST_UPLOAD_BYTES_PER_MS) : 0),
    0,
  );

/** A download that fails at the call's deadline, or after `stallMs` with no bytes. A slow reader is no stall. */
export function guardDownload(
  body: ReadableStream<Uint8Array>,
  stallMs: number,
  whole: Deadline | undefined,
  caller: AbortSignal | undefined,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  const finish = (): Promise<void> => {
    whole?.release();
    return reader.cancel().catch(() => {});
  };
  const read = (): ReturnType<typeof reader.read> =>
    reader.read().catch((cause) => {
      throw networkError('The download was cut off', cause);
    });
  return new ReadableStream({
    async pull(controller) {
      const stall = startDeadline(stallMs, whole?.signal() ?? caller);
      try {
        const { done, value } = await Promise.race([stall.over, read()]);
        if (!done) return controller.enqueue(value);
        controller.close();
      } catch (error) {
        controller.error(error);
      } finally {
        stall.release();
      }
      await finish();
    },
    cancel: finish,
  });
}
