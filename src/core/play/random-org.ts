import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

const LARGEST_NUMBER = 0xffff;
/** 128 bits. The quota is counted in bits, and a seed has 256 of our own besides. */
const NUMBERS_A_DRAW = 8;
const DRAWS_A_BLOCK = 128;
const REFILL_BELOW = 32;
const NUMBERS_A_BLOCK = NUMBERS_A_DRAW * DRAWS_A_BLOCK;
const BITS_A_BLOCK = NUMBERS_A_BLOCK * Math.log2(LARGEST_NUMBER + 1);
const LARGEST_ANSWER = NUMBERS_A_BLOCK * `${LARGEST_NUMBER}\r\n`.length;

export interface Timing {
  timeoutMs: number;
  /** The pause after a failure doubles from the first to the longest. */
  firstPauseMs: number;
  longestPauseMs: number;
}

/** random.org asks its clients to wait minutes for an answer. No player waits with us. */
const TIMING: Timing = { timeoutMs: 180_000, firstPauseMs: 60_000, longestPauseMs: 3_600_000 };

class QuotaUsedUp extends Error {
  override message = 'the quota is used up';
}

async function readText({ body }: Response): Promise<string> {
  let text = '';
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    text += Buffer.from(chunk).toString('latin1');
    if (text.length > LARGEST_ANSWER) throw new Error('the answer was too long');
  }
  return text;
}

/** The quota is the number of bits left, and can be below zero. */
function requireQuota(text: string): void {
  if (!/^-?\d+$/.test(text.trim())) throw new Error('the quota was not a number');
  if (Number(text) < BITS_A_BLOCK) throw new QuotaUsedUp();
}

function drawsIn(text: string): number[][] {
  const lines = text.trim().split(/\r?\n/);
  if (!lines.every((line) => /^\d+$/.test(line) && Number(line) <= LARGEST_NUMBER))
    throw new Error(`a line was not a number from 0 to ${LARGEST_NUMBER}`);
  if (lines.length !== NUMBERS_A_BLOCK)
    throw new Error(`${lines.length} numbers came, not ${NUMBERS_A_BLOCK}`);
  return Array.from({ length: DRAWS_A_BLOCK }, () => lines.splice(0, NUMBERS_A_DRAW).map(Number));
}

/** A stock of numbers from random.org, filled in the background by one request at a time. */
export class RandomOrg {
  readonly #stock: number[][] = [];
  readonly #closing = new AbortController();
  #refilling: Promise<void> | undefined;

  constructor(
    private readonly address: string,
    private readonly userAgent: string,
    private readonly log: Logger,
    private readonly timing = TIMING,
  ) {
    this.#topUp();
  }

  /** Numbers that no other draw gets. It never waits: with none in stock, it gives none. */
  draw(): number[] {
    const numbers = this.#stock.shift() ?? [];
    this.#topUp();
    return numbers;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#refilling;
  }

  #topUp(): void {
    if (this.#stock.length >= REFILL_BELOW) return;
    this.#refilling ??= this.#refill().finally(() => (this.#refilling = undefined));
  }

  async #refill(): Promise<void> {
    const { signal } = this.#closing;
    const { firstPauseMs, longestPauseMs } = this.timing;
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        this.#stock.push(...(await this.#fetchBlock()));
        return this.log.info('Fetched numbers from random.org');
      } catch (error) {
        if (signal.aborted) return;
        const { message: reason } = ((error as Error).cause ?? error) as Error;
        const pauseMs =
          error instanceof QuotaUsedUp
            ? longestPauseMs
            : Math.min(firstPauseMs * 2 ** failures, longestPauseMs);
        this.log.warn({ reason, pauseMs }, 'random.org failed. Games go on with local randomness');
        await sleep(pauseMs, null, { signal, ref: false }).catch(() => null);
      }
    }
  }

  async #fetchBlock(): Promise<number[][]> {
    requireQuota(await this.#get('/quota/?format=plain'));
    const query = `num=${NUMBERS_A_BLOCK}&min=0&max=${LARGEST_NUMBER}&col=1&base=10&format=plain&rnd=new`;
    return drawsIn(await this.#get(`/integers/?${query}`));
  }

  async #get(path: string): Promise<string> {
    this.#closing.signal.throwIfAborted();
    const request = new AbortController();
    const giveUp = (): void => request.abort(new Error('no answer came in time'));
    const timer = setTimeout(giveUp, this.timing.timeoutMs);
    this.#closing.signal.addEventListener('abort', giveUp);
    try {
      const response = await fetch(new URL(path, this.address), {
        headers: { 'User-Agent': this.userAgent },
        redirect: 'manual',
        signal: request.signal,
      });
      const text = await readText(response);
      if (/^Error:.*quota/i.test(text)) throw new QuotaUsedUp();
      if (response.status !== 200) throw new Error(`the status was ${response.status}`);
      return text;
    } finally {
      clearTimeout(timer);
      this.#closing.signal.removeEventListener('abort', giveUp);
    }
  }
}
