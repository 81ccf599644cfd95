import type { Resources } from '../generated/resources.ts';
import type { BeginRunBody, ResumeRunBody, RunId } from '../generated/types.ts';
import { driveTurn, type TurnOptions, type TurnResult, type TurnWork } from '../turns/turn.ts';

type Generated = Resources['runs'];

export interface Runs extends Generated {
  /**
   * Record one turn of an agent or flow: begin a run, keep its lease while `work` goes on, and end it with what
   * `work` returns. If `work` throws, the run fails and the error is thrown again. Not on a Kindgi runtime.
   */
  turn<Output>(
    begin: BeginRunBody,
    work: TurnWork<Output>,
    options?: TurnOptions,
  ): Promise<TurnResult<Output>>;
  /** Take up a suspended run, and go on as `turn` does. Throws 409 `approval-open` until its approval is decided. */
  resumeTurn<Output>(
    runId: RunId,
    work: TurnWork<Output>,
    options?: TurnOptions & ResumeRunBody,
  ): Promise<TurnResult<Output>>;
}

const HEARTBEAT_MS = 5000;

export const extendRuns = (resources: Resources): Runs => ({
  ...resources.runs,

  async turn(begin, work, { signal, heartbeatMs } = {}) {
    const run = await resources.runs.begin(begin, { signal });
    heartbeatMs ??= Math.min(HEARTBEAT_MS, ((begin.leaseSeconds ?? Infinity) * 1000) / 3);
    return driveTurn(resources, run, work, { signal, heartbeatMs, participantId: begin.participantId });
  },

  async resumeTurn(runId, work, { signal, heartbeatMs = HEARTBEAT_MS, ...body } = {}) {
    return driveTurn(resources, await resources.runs.resume(runId, body, { signal }), work, {
      signal,
      heartbeatMs,
    });
  },
});
