import type { Emitter } from '../contract/model.ts';

/** The contract as one file, for the mock and for tools that don't follow `$ref`s between files. */
const emit: Emitter = ({ document }) => ({
  'packages/mock-server/generated/openapi.json': `${JSON.stringify(document, null, 1)}\n`,
});

export default emit;
