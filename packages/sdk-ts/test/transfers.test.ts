import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { readAccessExport } from '@kindgi/sdk';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startCaseServer } from '../../transport-cases/src/server.ts';
import { answeredBy, useServer } from './support.ts';

const { client: kindgi, connect } = await useServer();

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

test('a file comes back byte for byte, with its name and tags, after a retried upload', async () => {
  const bytes = randomBytes(300_000);
  const lossy = vi.fn(fetch).mockImplementationOnce(async (request) => {
    await fetch(request);
    throw new Error('the answer was lost');
  });
  const file = new File([bytes], 'zoë.bin');
  const { blobId } = await connect({ fetch: lossy }).artifacts.upload({ file, tags: { a: 'b' } });
  expect((await kindgi.artifacts.list()).data).toMatchObject([{ blobId, name: 'zoë.bin', tags: { a: 'b' } }]);
  expect(bytes.equals(await buffer(await kindgi.artifacts.download(blobId)))).toBe(true);
});

describe('a long transfer', () => {
  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  const trickle = (pauses) =>
    answeredBy(() => {
      const pull = async (stream) => {
        if (pauses.length === 0) return stream.close();
        await pause(pauses.shift());
        stream.enqueue(new Uint8Array(1));
      };
      return new Response(new ReadableStream({ pull }));
    }).kindgi;
  const download = async (client, options) =>
    (await collect(await client.artifacts.download('b', options))).length;

  /** The value or the error, with time running as fast as it can. */
  async function outcomeOf(start) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const outcome = start().catch((thrown) => thrown.error ?? thrown);
    await vi.runAllTimersAsync();
    return outcome;
  }

  test('a download may take minutes while bytes keep coming', async () => {
    expect(await outcomeOf(() => download(trickle(Array(10).fill(25))))).toBe(10);
  });

  test('a slow reader does not time a download out', async () => {
    const readLate = async () => {
      const stream = await trickle([1, 1, 1, 1]).artifacts.download('b');
      await pause(600);
      return (await collect(stream)).length;
    };
    expect(await outcomeOf(readLate)).toBe(4);
  });

  test('a download fails when it stalls', async () => {
    expect(await outcomeOf(() => download(trickle([1, 31])))).toMatchObject({
      code: 'network',
      timeoutMs: 30_000,
    });
  });

  test("a call's own timeout covers the whole download", async () => {
    const options = { timeoutMs: 60_000 };
    expect(await outcomeOf(() => download(trickle([25, 25, 25]), options))).toMatchObject(options);
  });

  test('an abort stops a download', async () => {
    const caller = new AbortController();
    const start = () => {
      pause(15).then(() => caller.abort('enough'));
      return download(trickle([10, 10, 10]), { signal: caller.signal });
    };
    expect(await outcomeOf(start)).toBe('enough');
  });

  test.for([
    [100 * 2 ** 20, { stored: true }],
    [100, { code: 'network' }],
  ])('an upload of %i bytes that takes ten minutes gives %o', async ([size, outcome]) => {
    const { kindgi } = answeredBy(() => pause(600).then(() => ({ stored: true })));
    const file = new Blob([new Uint8Array(size)]);
    expect(await outcomeOf(() => kindgi.artifacts.upload({ file }))).toMatchObject(outcome);
  });

  test('a download that is cut off throws, and never passes for a short file', async () => {
    const cases = await startCaseServer();
    onTestFinished(cases.stop);
    const cut = connect({ apiUrl: `${cases.url}/play/cut-body/1`, maxRetries: 0 });
    await expect(download(cut)).rejects.toMatchObject({ error: { code: 'network' } });
  });
});

describe('an access export', () => {
  const records = [
    { store: 'memory_facts', record: { content: 'zoë 🌱\n' } },
    { store: 'kernel_runs', record: { id: 'r' }, withheld: true },
  ];
  const lines = [...records, { done: true, counts: { memory_facts: 1 } }].map((line) => JSON.stringify(line));
  const bytes = Buffer.from(lines.join('\n'));
  const read = (...chunks) =>
    readAccessExport(ReadableStream.from(chunks.map((chunk) => Buffer.from(chunk))));

  test("yields one person's records from the server", async () => {
    for (const name of ['ana', 'ben']) {
      await kindgi.memory.facts.write({
        type: 'note',
        content: `about ${name}`,
        scope: { participantId: name },
      });
    }
    const text = JSON.stringify(
      await collect(kindgi.memory.exportRecords({ subject: { kind: 'participant', id: 'ana' } })),
    );
    expect([text.includes('about ana'), text.includes('ben')]).toEqual([true, false]);
  });

  test('reads the same however it is split, and as a Windows editor saves it', async () => {
    const property = fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      expect(await collect(read(...ends.map((end, n) => bytes.subarray(ends[n - 1], end))))).toEqual(records);
    });
    await fc.assert(property, { seed: 4 });
    expect(await collect(read(`\ufeff${lines.join('\r\n')}\r\n\r\n`))).toEqual(records);
  });

  test('returns its counts', async () => {
    expect(await read(lines[2]).next()).toEqual({ done: true, value: { memory_facts: 1 } });
  });

  test('throws when it is cut off at any byte, or goes on after its end', async () => {
    for (let end = 0; end < bytes.length; end++)
      await expect(collect(read(bytes.subarray(0, end)))).rejects.toThrow('not whole');
    await expect(collect(read(bytes, '\n', lines[0]))).rejects.toThrow('line 4');
  });

  test('closes the download when the reader leaves early', async () => {
    const cancel = vi.fn();
    const pull = (stream) => stream.enqueue(Buffer.from(`${lines[0]}\n`));
    const { kindgi } = answeredBy(() => new Response(new ReadableStream({ pull, cancel })));
    for await (const _ of kindgi.memory.exportRecords({ factId: 'f' })) break;
    expect(cancel).toHaveBeenCalledOnce();
  });
});
