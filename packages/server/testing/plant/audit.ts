import { turn } from '../actions.ts';
import type { Planter } from '../plant.ts';

const plantAudit: Planter = async ({ kindgi, participantId, text }) => {
  const { id: runId } = await turn(kindgi, { participantId }, text);
  const event = { kind: 'incident-event', evidence: { [text]: text } };
  for (const about of [{ participantId }, { runId }, { participantId, runId }])
    await kindgi.audit.events.create({ ...event, ...about });
};

export default plantAudit;
