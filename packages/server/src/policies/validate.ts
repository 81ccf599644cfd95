// A policy's faults are `validation-failed`, with paths such as `spec/mode`, where other bodies' are `bad-input`.
import type { RetentionPolicySpec } from '@kindgi/sdk/types';
import { schemas } from '../generated/routes.ts';
import { ApiError } from '../http/errors.ts';
import { validateSchema } from '../http/validation.ts';

interface Issue {
  path: string;
  message: string;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const issue = (path: string, rule: string): Issue => ({ path, message: `policy.${path} ${rule}` });

const got = (value: unknown): string =>
  value === undefined ? '(it is missing)' : `(got ${JSON.stringify(value).slice(0, 80)})`;

const refusal = (issues: Issue[]): ApiError =>
  new ApiError('validation-failed', (issues[0] as Issue).message, { issues });

const choicesOf = (schema: string): string[] => (schemas[schema] as { enum: string[] }).enum;

const MAX_GRACE_SECONDS = (
  schemas.RetentionPolicySpec as { properties: { graceSeconds: { maximum: number } } }
).properties.graceSeconds.maximum;

function fits(schema: string, value: unknown): boolean {
  try {
    validateSchema(schema, value);
    return true;
  } catch {
    return false;
  }
}

/** Names every top-level field that is wrong, or else the first fault of a retention policy's `spec`. */
export function checkPolicy(body: unknown): void {
  if (!isObject(body)) return;
  const { id, version, kind, spec, description = '', tenantId = '' } = body;
  const rules: [path: string, kept: boolean, rule: string][] = [
    ['id', fits('PolicyId', id), 'must be a name of 1 to 256 characters'],
    ['version', fits('PolicyVersion', version), 'must be three numbers, such as "1.0.0"'],
    ['kind', fits('PolicyKind', kind), `must be one of: ${choicesOf('PolicyKind').join(', ')}`],
    ['tenantId', typeof tenantId === 'string', 'must be a UUID'],
    ['description', typeof description === 'string', 'must be text'],
    ['spec', isObject(spec), 'must be an object'],
  ];
  const issues = rules.flatMap(([path, kept, rule]) =>
    kept ? [] : issue(path, `${rule} ${got(body[path])}`),
  );
  if (issues.length > 0) throw refusal(issues);
  if (kind === 'retention') readRetentionSpec(spec as Fields);
}

function refuse(path: string, rule: string): never {
  throw refusal([issue(path, rule)]);
}

export function checkPolicyTenant(given: string | undefined, tenantId: string): void {
  if (given !== undefined && given.toLowerCase() !== tenantId)
    refuse('tenantId', `must be this key's own, ${tenantId}, or left out`);
}

function refuseOthers(path: string, others: Fields): void {
  for (const field of Object.keys(others)) refuse(`${path}/${field}`, 'is not a known field');
}

function readFields({ domain, graceSeconds, mode, ...others }: Fields, path: string): RetentionPolicySpec {
  if (!fits('RetentionDomain', domain))
    refuse(`${path}/domain`, `must be one of: ${choicesOf('RetentionDomain').join(', ')} ${got(domain)}`);
  if (
    !Number.isInteger(graceSeconds) ||
    Number(graceSeconds) < -1 ||
    Number(graceSeconds) > MAX_GRACE_SECONDS
  ) {
    refuse(
      `${path}/graceSeconds`,
      `must be a whole number from 0 to ${MAX_GRACE_SECONDS} (1,000 years), or -1 to keep records for good ${got(graceSeconds)}`,
    );
  }
  if (mode === 'archive') refuse(`${path}/mode`, `can't be "archive" yet: use "purge"`);
  if (mode !== 'purge') refuse(`${path}/mode`, `must be "purge" ${got(mode)}`);
  refuseOthers(path, others);
  return { domain, graceSeconds, mode } as RetentionPolicySpec;
}

/** Takes a retention policy's `spec` in either form: bare, or as `{ v: 1, doc }`. */
export function readRetentionSpec(spec: Fields): RetentionPolicySpec {
  if (!('doc' in spec)) return readFields(spec, 'spec');
  const { v = 1, doc, ...others } = spec;
  if (v !== 1) refuse('spec/v', `must be 1 ${got(v)}`);
  if (!isObject(doc)) refuse('spec/doc', `must be an object ${got(doc)}`);
  refuseOthers('spec', others);
  return readFields(doc, 'spec/doc');
}
