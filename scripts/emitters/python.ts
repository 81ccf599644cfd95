import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Emitter, GENERATED_NOTICE } from '../contract/model.ts';
import { root } from '../paths.ts';
import { modelFiles } from '../python/models.ts';
import { resourceFiles } from '../python/resources.ts';
import { unasync } from '../python/unasync.ts';

type Files = Record<string, string>;

const PACKAGE = 'packages/sdk-python/src/kindgi';

const inFolder = (folder: string, files: Files, change = (source: string): string => source): Files =>
  Object.fromEntries(
    Object.entries(files).map(([name, source]) => [`${PACKAGE}/generated/${folder}/${name}`, change(source)]),
  );

/** The client's logic is written once, as async code, and the blocking client is made from that. */
function handWrittenAsync(): Files {
  const folder = join(root, PACKAGE, '_async');
  const names = readdirSync(folder).filter((name) => name.endsWith('.py'));
  const notice = (name: string): string => `# ${GENERATED_NOTICE.replace('openapi.yaml', `_async/${name}`)}`;
  return Object.fromEntries(
    names.map((name) => [name, `${notice(name)}\n${readFileSync(join(folder, name), 'utf8')}`]),
  );
}

const emit: Emitter = (contract) => {
  const resources = resourceFiles(contract);
  return {
    [`${PACKAGE}/generated/__init__.py`]: `# ${GENERATED_NOTICE}\n`,
    ...inFolder('models', modelFiles(contract.schemas)),
    ...inFolder('async_resources', resources),
    ...inFolder('sync_resources', resources, unasync),
    ...inFolder('sync', handWrittenAsync(), unasync),
  };
};

export default emit;
