import { isRefusal, newIdempotencyKey } from '../core/retry.ts';
import type { Resources } from '../generated/resources.ts';
import type { RunId, RunRecord } from '../generated/types.ts';

// Well under the server's limits of 10,000 records and 10 MiB a request.
const BATCH_RECORDS = 1000;
const BATCH_CHARACTERS = 500_000;

/** Buffers a run's records, and stores each of them once and in order. */
export class Recorder {
  #open: RunRecord[] = [];
  #openCharacters = 0;
  /** A batch keeps its key until it is stored, since a try that seemed to fail may have arrived. */
  readonly #sealed: { records: RunRecord[]; idempotencyKey: string }[] = [];
  #sending: Promise<unknown> = Promise.resolve();
  readonly #send: Resources['runs']['record'];
  readonly #runId: RunId;

  constructor(runs: Resources['runs'], runId: RunId) {
    this.#send = runs.record;
    this.#runId = runId;
  }

  /** The records that are in no batch yet. A turn's end carries them, which saves a request. */
  get unsealed(): RunRecord[] {
    return this.#open;
  }

  add(record: RunRecord): void {
    // Copied now, because an agent goes on changing its state and its list of messages.
    const text = JSON.stringify(record);
    if (this.#openCharacters + text.length > BATCH_CHARACTERS) this.#seal();
    this.#open.push(JSON.parse(text));
    this.#openCharacters += text.length;
    if (this.#open.length === BATCH_RECORDS) this.#seal();
  }

  /** Stores everything buffered so far. */
  flush(): Promise<void> {
    this.#seal();
    return this.sendSealed();
  }

  /** Flushes, and makes a request even with nothing to store, which renews the lease. */
  heartbeat(): Promise<void> {
    this.#seal(this.#sealed.length === 0);
    return this.sendSealed();
  }

  #seal(evenIfEmpty = false): void {
    if (this.#open.length === 0 && !evenIfEmpty) return;
    this.#sealed.push({ records: this.#open.splice(0), idempotencyKey: newIdempotencyKey() });
    this.#openCharacters = 0;
  }

  sendSealed(): Promise<void> {
    const sent = this.#sending.then(async () => {
      for (let batch = this.#sealed[0]; batch; batch = this.#sealed[0]) {
        const { records, idempotencyKey } = batch;
        await this.#send(this.#runId, { records }, { idempotencyKey }).catch((error) => {
          if (isRefusal(error)) this.#sealed.shift();
          throw error;
        });
        this.#sealed.shift();
      }
    });
    this.#sending = sent.catch(() => {});
    return sent;
  }
}
