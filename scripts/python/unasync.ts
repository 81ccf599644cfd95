const REPLACEMENTS: [RegExp, string][] = [
  [/\basync (def|with|for)\b/g, '$1'],
  [/\bawait /g, ''],
  [/\bkindgi\._async\b/g, 'kindgi.generated.sync'],
  [/\basync_(io|resources)\b/g, 'sync_$1'],
  [/\bAwaitable, /g, ''],
  [/\bAwaitable\[((?:[^[\]]|\[[^\]]*\])*)\]/g, '$1'],
  [/\bAsync(?=[A-Z])/g, ''],
  [/\b(__)?a(close|enter|exit|iter|next|paginate)(__)?\b/g, '$1$2$3'],
  [/\basynccontextmanager\b/g, 'contextmanager'],
];

/** The blocking twin of an async module. */
export const unasync = (source: string): string =>
  REPLACEMENTS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), source);
