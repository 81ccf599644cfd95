const KEEP_URL_MS = 60_000;

/** Saves a file as `<name>-<today>.<extension>`. Browsers keep file names in their history, so none names a person. */
export function download(name: string, extension: string, content: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(content, { type: 'application/octet-stream' }));
  const file = `${name}-${new Date().toISOString().slice(0, 10)}.${extension}`;
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export const downloadJson = (name: string, value: unknown): void =>
  download(name, 'json', [JSON.stringify(value, null, 2), '\n']);
