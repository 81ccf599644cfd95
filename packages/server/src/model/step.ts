import fc from 'fast-check';
import type { Tenant, World } from './world.ts';

export interface Step {
  /** Does the same to the server and to the model. Gives false if there was nothing to do it to. */
  run(world: World): Promise<unknown>;
  name: string;
  /** What a failure prints. */
  toString(): string;
}

/** Most steps go to one tenant, so that its records pile up and tangle. */
export const tenantPlace: fc.Arbitrary<number> = fc.constantFrom(0, 0, 0, 1);

export function step<Args extends object>(
  name: string,
  weight: number,
  shape: { [Key in keyof Args]: fc.Arbitrary<Args[Key]> },
  run: (args: Args, tenant: Tenant, world: World) => Promise<unknown>,
): fc.WeightedArbitrary<Step> {
  const steps = fc.tuple(tenantPlace, fc.record(shape) as fc.Arbitrary<Args>);
  return {
    weight,
    arbitrary: steps.map(([tenant, args]) => ({
      name,
      run: (world) => run(args, world.tenants[tenant] as Tenant, world),
      toString: () => `\ntenant ${tenant}: ${name} ${JSON.stringify(args)}`,
    })),
  };
}

export const maybe = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.option(value, { nil: undefined, freq: 2 });

/** Both tenants, and both kinds of person, have the same ids. As patterns, they would match each other. */
export const PERSON_IDS = ['who_a', 'who-a', 'who%'];
export const personId: fc.Arbitrary<string> = fc.constantFrom(...PERSON_IDS);

/** Which record to `pick`, counted from the newest. */
export const place: fc.Arbitrary<number> = fc.nat(5);

export const pick = <T>(records: T[], back: number | undefined): T | undefined =>
  back === undefined ? undefined : records.at(-1 - (back % records.length));
