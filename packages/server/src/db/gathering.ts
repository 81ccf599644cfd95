// When a group of writes sets off, and how large it is.
import { setImmediate } from 'node:timers/promises';

const LARGEST_GROUP = 32;
/** Nobody waits for company unless there have lately been this many callers at once. */
const CROWD = 8;
const CROWD_WAIT_MS = 5;
const CROWD_MEMORY_MS = 200;

export const waitAtMost = (ms: number, work: Promise<void>): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    work.then(() => resolve(clearTimeout(timer)));
  });

/**
 * A crowd of callers goes in two even groups, so that the server works on one while the database works on the other.
 * Left alone it breaks into ever more groups, and each pays for its own statements, round trips and commit.
 */
export class Gathering<Member> {
  readonly #waiting: Member[] = [];
  #unanswered = 0;
  /** The most callers that were lately unanswered at once. */
  #crowd = 0;
  #crowdedUntil = 0;
  #onJoin: (() => void) | undefined;

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  join(member: Member): void {
    this.#waiting.push(member);
    const now = performance.now();
    if (++this.#unanswered >= this.#crowd || now > this.#crowdedUntil) {
      this.#crowd = this.#unanswered;
      this.#crowdedUntil = now + CROWD_MEMORY_MS;
    }
    this.#onJoin?.();
  }

  /** A member has had its answer. */
  leave(): void {
    this.#unanswered--;
  }

  /** One call at a time. */
  async nextGroup(): Promise<Member[]> {
    const isFull = (): boolean => this.#waiting.length >= Math.min(this.#crowd >> 1, LARGEST_GROUP);
    if (this.#crowd >= CROWD && !isFull())
      await waitAtMost(CROWD_WAIT_MS, new Promise((resolve) => (this.#onJoin = () => isFull() && resolve())));
    // Requests that have arrived already get their turn first, and join.
    await setImmediate();
    const half = this.#crowd >= CROWD ? Math.ceil(this.#crowd / 2) : LARGEST_GROUP;
    return this.#waiting.splice(0, Math.min(half, LARGEST_GROUP));
  }
}
