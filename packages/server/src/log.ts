import pg from 'pg';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings/index.ts';

/** The logger of a subsystem, such as `http` or `erasure`. */
export type Logs = (subsystem: string) => Logger;

const SEVERITY: Record<string, string> = { trace: 'DEBUG', warn: 'WARNING' };

function prettyLine(json: string): string {
  const { time, level, severity: _, subsystem, message, ...ids } = JSON.parse(json);
  const fields = Object.entries(ids).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  return `${time.slice(11, 23)} ${level.toUpperCase().padEnd(5)} [${subsystem}] ${message}${fields.join('')}\n`;
}

export function createLogs(settings: Settings, output: DestinationStream): Logs {
  const pretty =
    settings.logFormat === 'auto' ? settings.dev || process.stdout.isTTY : settings.logFormat === 'pretty';
  const root = pino(
    {
      base: undefined,
      messageKey: 'message',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level, severity: SEVERITY[level] ?? level.toUpperCase() }) },
    },
    pretty ? { write: (line) => output.write(prettyLine(line)) } : output,
  );
  const loggers: Record<string, Logger> = {};
  return (subsystem) =>
    (loggers[subsystem] ??= root.child(
      { subsystem },
      { level: settings.logLevels[subsystem] ?? settings.logLevel },
    ));
}

/** What may be logged of an error. Its message may quote what a person wrote, so that never is. */
export function loggable(error: unknown): { error: string; constraint?: string; stack?: string[] } {
  if (error instanceof pg.DatabaseError)
    return { error: `sqlstate-${error.code}`, constraint: error.constraint };
  if (!(error instanceof Error)) return { error: 'unknown' };
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length) ?? '';
  return {
    error: 'code' in error ? String(error.code) : error.name,
    stack: frames.match(/(?<=^ {4}at ).*/gm) ?? undefined,
  };
}
