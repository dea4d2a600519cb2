import type { IncomingMessage } from 'node:http';
import { gunzipSync } from 'node:zlib';
import type { Answer, Player } from './player.ts';

/** As in `src/client/way-back.ts`, on the page of a game whose round is over. */
const LINGER_SECONDS = 2.5;

/** What all of a benchmark's pages have sent and heard. */
export class Traffic {
  requests = 0;
  events = 0;
  /** Answers of 429 or 5xx. */
  refusals = 0;
}

export interface Shown {
  path: string;
  askedAt: number;
  arrivedAt: number;
  /** Its `<main>` tag's `data-` attributes, by the rest of their names. */
  data: Record<string, string | undefined>;
}

function dataOf({ body }: Answer): Shown['data'] {
  const main = /<main[^>]*>/.exec(gunzipSync(body).toString())?.[0] ?? '';
  const attributes = [...main.matchAll(/data-([\w-]+)="([^"]*)"/g)];
  return Object.fromEntries(attributes.map(([, name = '', value]) => [name, value]));
}

/** Does what `src/client/live.ts` does: it fetches `path` on an event, and when its page says to. */
export class LivePage {
  /** Every page that it has had, in order. */
  readonly shown: Shown[] = [];
  #stream: IncomingMessage | undefined;
  #alarm: NodeJS.Timeout | undefined;
  #sending: Promise<unknown> = Promise.resolve();
  #refreshing: Promise<void> | null = null;
  #outOfDate = false;

  constructor(
    private readonly player: Player,
    private readonly path: string,
    private readonly traffic: Traffic,
  ) {}

  /** Holds open the stream at `${source}/events`. */
  async listen(source: string): Promise<void> {
    this.#stream = await this.player.listen(source);
    this.#stream.on('data', (chunk: Buffer) => {
      const events = chunk.toString().split('data: changed').length - 1;
      this.traffic.events += events;
      if (events > 0) void this.#refresh();
    });
    await this.#refresh();
  }

  /** Sends a form, and shows the page that it leads to. Returns when the POST itself was answered. */
  submit(path: string, fields: Record<string, string>): Promise<{ status: number; at: number }> {
    return (this.#sending = this.#visit(path, fields));
  }

  async close(): Promise<void> {
    this.#stream?.destroy();
    await this.#refreshing;
    clearTimeout(this.#alarm);
  }

  #refresh(): Promise<void> {
    this.#outOfDate = true;
    return (this.#refreshing ??= this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    while (this.#outOfDate) {
      await this.#sending;
      const before = this.#sending;
      this.#outOfDate = false;
      await this.#visit(this.path);
      // A form has overtaken it, so its answer may be older than the page.
      if (this.#sending !== before) this.#outOfDate = true;
    }
    this.#refreshing = null;
  }

  async #visit(path: string, fields?: Record<string, string>): ReturnType<LivePage['submit']> {
    const askedAt = performance.now();
    const answer = await this.player.send(path, fields);
    const { status, location } = answer;
    const at = performance.now();
    this.traffic.requests++;
    if (status === 429 || status >= 500) this.traffic.refusals++;
    else if (status === 303) await this.#visit(location);
    // A move that comes after the end of its round is answered with 409, and its game's page.
    else if (status !== 200 && status !== 409) throw new Error(`${path} answered ${status}`);
    else this.#show({ path, askedAt, arrivedAt: at, data: dataOf(answer) });
    return { status, at };
  }

  #show(page: Shown): void {
    this.shown.push(page);
    clearTimeout(this.#alarm);
    const seconds = page.data['way-back'] ? LINGER_SECONDS : page.data['refresh-in'];
    if (seconds) this.#alarm = setTimeout(() => void this.#refresh(), 1000 * Number(seconds));
  }
}
