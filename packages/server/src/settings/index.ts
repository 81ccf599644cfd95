import { complianceSettings } from './compliance.ts';
import { coreSettings } from './core.ts';
import { readEnvFile } from './env-file.ts';
import { metricsSettings } from './metrics.ts';
import { proofSettings } from './proof.ts';
import { retentionSettings } from './retention.ts';
import { type Setting, SettingError } from './setting.ts';
import { webhookSettings } from './webhook.ts';

export const definitions = {
  ...coreSettings,
  ...retentionSettings,
  ...complianceSettings,
  ...webhookSettings,
  ...proofSettings,
  ...metricsSettings,
};

export type Settings = {
  [Key in keyof typeof definitions]: (typeof definitions)[Key] extends Setting<infer T> ? T : never;
};

export type Environment = Record<string, string | undefined>;

const CLIENT_VARIABLES = ['KINDGI_API_URL', 'KINDGI_ENV'];

/** The variables of a `kindgi.env` file, where there is one, overlaid with the process's own. */
export function readEnvironment(file = 'kindgi.env', own: Environment = process.env): Environment {
  const fromFile = readEnvFile(file);
  return {
    ...fromFile,
    ...own,
    KINDGI_API_PORT: own.KINDGI_API_PORT || own.PORT || fromFile.KINDGI_API_PORT,
  };
}

export function readSettings(environment: Environment): Settings {
  const entries = Object.entries(definitions).map(([key, { name, parse, fallback }]) => {
    const value = environment[name]?.trim() || fallback;
    if (value && environment[`${name}_PATH`]?.trim())
      throw new SettingError(`Set ${name} or ${name}_PATH, not both.`);
    return [key, value === undefined ? undefined : parse(value, name)];
  });
  return Object.fromEntries(entries) as Settings;
}

/** `KINDGI_*` names that nothing reads. A misspelt one would otherwise leave its feature off in silence. */
export function unknownSettings(environment: Environment): string[] {
  const known = [...Object.values(definitions).map(({ name }) => name), ...CLIENT_VARIABLES];
  return Object.keys(environment).filter((name) => /^KINDGI_(?!TEST_)/i.test(name) && !known.includes(name));
}
