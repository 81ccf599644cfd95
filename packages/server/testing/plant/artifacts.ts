import { turn } from '../actions.ts';
import type { Planter } from '../plant.ts';

const plantArtifacts: Planter = async ({ kindgi, participantId, text }) => {
  const { id: ownerRunId } = await turn(kindgi, { participantId }, text);
  const artifact = {
    file: new Blob([text.repeat(1000)]),
    name: text,
    contentType: `text/plain; about=${encodeURIComponent(text)}`,
    tags: { [text]: text },
    ownerRunId,
  };
  await kindgi.artifacts.upload(artifact);
  await kindgi.artifacts.delete((await kindgi.artifacts.upload(artifact)).blobId);
};

export default plantArtifacts;
