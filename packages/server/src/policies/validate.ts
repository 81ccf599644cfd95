// A policy's faults are `validation-failed`, with paths such as `spec/mode`, where other bodies' are `bad-input`.
import { isUuid } from '../db/ids.ts';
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

const unknownField = (path: string, others: Fields): Issue | undefined =>
  Object.keys(others).map((field) => issue(`${path}/${field}`, 'is not a known field'))[0];

function issueInFields({ domain, graceSeconds, mode, ...others }: Fields, path: string): Issue | undefined {
  const isGrace =
    Number.isInteger(graceSeconds) && Number(graceSeconds) >= -1 && Number(graceSeconds) <= MAX_GRACE_SECONDS;
  if (!fits('RetentionDomain', domain))
    return issue(
      `${path}/domain`,
      `must be one of: ${choicesOf('RetentionDomain').join(', ')} ${got(domain)}`,
    );
  if (!isGrace) {
    return issue(
      `${path}/graceSeconds`,
      `must be a whole number from 0 to ${MAX_GRACE_SECONDS} (1,000 years), or -1 to keep records for good ${got(graceSeconds)}`,
    );
  }
  if (mode === 'archive') return issue(`${path}/mode`, `can't be "archive" yet: use "purge"`);
  if (mode !== 'purge') return issue(`${path}/mode`, `must be "purge" ${got(mode)}`);
  return unknownField(path, others);
}

/** A retention policy's `spec` comes bare, or as `{ v: 1, doc }`. */
function issueInSpec(spec: Fields): Issue | undefined {
  if (!('doc' in spec)) return issueInFields(spec, 'spec');
  const { v = 1, doc, ...others } = spec;
  if (v !== 1) return issue('spec/v', `must be 1 ${got(v)}`);
  if (!isObject(doc)) return issue('spec/doc', `must be an object ${got(doc)}`);
  return unknownField('spec', others) ?? issueInFields(doc, 'spec/doc');
}

/** Explains what the contract refused: every top-level field that is wrong, or else the first fault of the `spec`. */
export function invalidPolicy(error: ApiError, body: unknown): ApiError {
  if (!isObject(body)) return error;
  const { id, version, kind, spec, description = '', tenantId } = body;
  const rules: [path: string, kept: boolean, rule: string][] = [
    ['id', fits('PolicyId', id), 'must be a name of 1 to 256 characters'],
    ['version', fits('PolicyVersion', version), 'must be three numbers, such as "1.0.0"'],
    ['kind', fits('PolicyKind', kind), `must be one of: ${choicesOf('PolicyKind').join(', ')}`],
    ['tenantId', tenantId === undefined || isUuid(tenantId), 'must be a UUID'],
    [
      'description',
      typeof description === 'string' && [...description].length <= 2000,
      'must be text of up to 2,000 characters',
    ],
    ['spec', isObject(spec), 'must be an object'],
  ];
  const issues = rules.flatMap(([path, kept, rule]) =>
    kept ? [] : issue(path, `${rule} ${got(body[path])}`),
  );
  if (issues.length > 0) return refusal(issues);
  const inSpec = kind === 'retention' && issueInSpec(spec as Fields);
  return inSpec ? refusal([inSpec]) : error;
}

export function checkPolicyTenant(given: string | undefined, tenantId: string): void {
  if (given !== undefined && given.toLowerCase() !== tenantId)
    throw refusal([issue('tenantId', `must be this key's own, ${tenantId}, or left out`)]);
}
