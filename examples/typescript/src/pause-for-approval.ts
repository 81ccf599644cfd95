// Pauses a made-up customer's turn until an admin has decided, and then takes it up again.
import { createClient } from '@kindgi/sdk/client';

const kindgi = createClient();

const paused = await kindgi.runs.turn(
  { agent: 'shop.support', participantId: 'customer-518', input: 'My kettle leaks.' },
  async (turn) =>
    turn.suspend({
      state: 'order 5512',
      approval: { subjectKind: 'refund', title: 'Refund an order', subjectRef: { order: 5512 } },
    }),
);

if (paused.status === 'suspended' && paused.approvalId) {
  // An admin does this, whenever they get to it.
  await kindgi.approvals.decide(paused.approvalId, { decision: 'approve' });
}

// Later, in any process.
const resumed = await kindgi.runs.resumeTurn(paused.runId, async ({ run }) =>
  run.decision?.decision === 'approve' ? `Refunded ${run.state}.` : 'No refund.',
);
if (resumed.status === 'completed') console.log(resumed.output);
