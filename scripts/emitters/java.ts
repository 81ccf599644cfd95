import type { Emitter } from '../contract/model.ts';
import { modelClasses } from '../java/models.ts';
import { resourceClasses } from '../java/resources.ts';
import { LIBRARY, sourceFile } from '../java/syntax.ts';
import { Types } from '../java/types.ts';

const emit: Emitter = ({ schemas, operations }) => {
  const types = new Types(schemas);
  const classes = Object.entries({
    'com.kindgi.client.models': modelClasses(types),
    'com.kindgi.client.resources': resourceClasses(operations, types),
  }).flatMap(([inPackage, sources]) => [...sources].map(([name, lines]) => ({ inPackage, name, lines })));
  const packages = new Map([...LIBRARY, ...classes.map(({ name, inPackage }) => [name, inPackage] as const)]);
  return Object.fromEntries(
    classes.map(({ inPackage, name, lines }) => [
      `packages/sdk-java/generated/${inPackage.replaceAll('.', '/')}/${name}.java`,
      sourceFile(inPackage, lines, packages),
    ]),
  );
};

export default emit;
