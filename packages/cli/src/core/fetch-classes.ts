// The build puts these in place of the globals of the same names, in the CLI's bundle alone. Touching any of Node's
// own loads all of its fetch, which takes as long as Node takes to start. They have what the SDK's transport uses.

export class Headers extends Map<string, string> {
  override get(name: string): string | undefined {
    return super.get(name.toLowerCase());
  }

  override set(name: string, value: string): this {
    return super.set(name.toLowerCase(), value);
  }
}

export class Request {
  constructor(
    readonly url: string,
    readonly init: { method: string; headers: Headers; body?: string; signal?: AbortSignal },
  ) {}
}

/** The transport asks of every body whether it is one. */
export class FormData {
  constructor() {
    throw new Error('The CLI sends no forms.');
  }
}

export { Request as 'globalThis.Request' };
