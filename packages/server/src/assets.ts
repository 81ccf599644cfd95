// These resolve alike from src/ and from dist/.
export const MIGRATIONS: URL = new URL('../migrations/', import.meta.url);
export const EMBEDDED_WORKER: URL = new URL('../dist/embedded-worker.js', import.meta.url);
export const CONSOLE_FILES: URL = new URL('../console/dist/', import.meta.url);
