export type { Clock } from './clock.ts';
export { backup, restore } from './ledger/backup.ts';
export { type RunningServer, type ServerOptions, startServer } from './server.ts';
export { readEnvironment, readSettings, type Settings, unknownSettings } from './settings/index.ts';
export { SettingError } from './settings/setting.ts';
