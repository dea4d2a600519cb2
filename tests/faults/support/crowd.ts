import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomFor } from '../../support/random.ts';
import { until } from '../../support/until.ts';
import { Classroom } from './classroom.ts';

const PLAYERS = 8;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Moves that need no look at the board. Wheel's bring the computers' replies into one write. */
const MOVES = {
  mastermind: (random) => Array.from({ length: 4 }, () => random.int(8)).join(''),
  hangman: (random) => random.pick(LETTERS),
  wheel: (random) => random.pick(['spin', random.pick(LETTERS)]),
};

/** Lighter than `Client`, so that it is the server that is busy when a fault strikes. */
async function send(url, player, fields) {
  const headers = {
    Accept: player.hasScript ? 'text/vnd.turbo-stream.html, text/html' : 'text/html',
    Cookie: player.cookie,
    'Content-Type': 'application/x-www-form-urlencoded',
  };
  const sent = request(url, { method: fields ? 'POST' : 'GET', headers, agent: false });
  sent.on('error', () => {}).end(fields && String(new URLSearchParams(fields)));
  const [response] = await once(sent, 'response');
  player.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? player.cookie;
  return { status: response.statusCode, headers: response.headers, html: await text(response) };
}

/** Guests who play as fast as they are answered, and note all that the server acknowledges. */
export class Crowd {
  /** The ids of games whose start was acknowledged. */
  games = [];
  /** Acknowledged moves, as `{ id, turn, move }`. */
  moves = [];
  /** Every 503. */
  refusals = [];
  /** Any answer that no fault excuses, such as a 500, or a 404 for a game that was there. */
  surprises = [];
  /** Requests whose connection was lost. */
  dropped = 0;
  classroom = null;

  #playing = [];
  #stopping = false;
  #players = Array.from({ length: PLAYERS }, (_, index) => ({
    kind: Object.keys(MOVES)[index % Object.keys(MOVES).length],
    random: randomFor(`crowd ${index}`),
    hasScript: index % 2 === 0,
    cookie: '',
    game: null,
  }));

  /** Adds people who work on lists, assignments and a room. Call it before `start`. */
  async addClassroom(server) {
    this.classroom = new Classroom();
    for (const [index, person] of (await this.classroom.open(server)).entries())
      this.#players.push({ ...person, random: randomFor(`classroom ${index}`), game: null });
    return this;
  }

  /** Resolves once every kind of the classroom's work has been acknowledged again. */
  async hasTaught() {
    const { edited, assignments, deleted, steps } = this.classroom;
    await Promise.all([edited, assignments, deleted, steps].map((list) => this.#grown(list, 1)));
  }

  /** Each request goes to any one of the servers. */
  start(...servers) {
    this.#stopping = false;
    this.#playing = this.#players.map((player) => this.#play(player, servers));
    return this;
  }

  async stop() {
    this.#stopping = true;
    await Promise.all(this.#playing);
  }

  /** Resolves once this many more moves have been acknowledged. */
  hasPlayed(count) {
    return this.#grown(this.moves, count);
  }

  hasBeenRefused(count) {
    return this.#grown(this.refusals, count);
  }

  async #grown(list, count) {
    const [goal, dropped] = [list.length + count, this.dropped];
    await until(() => list.length >= goal || this.surprises.length > 0 || this.dropped > dropped);
    expect(this.surprises).toEqual([]);
    expect(this.dropped).toBe(dropped);
  }

  async #play(player, servers) {
    const ask = async (path, fields, expected) => {
      const answer = await send(player.random.pick(servers).url + path, player, fields);
      if (expected.includes(answer.status)) return answer;
      if (answer.status === 503) this.refusals.push(answer);
      else this.surprises.push(`${path} answered ${answer.status}`);
      await sleep(20);
      return null;
    };
    try {
      while (!this.#stopping)
        await (player.game ? this.#move(player, ask) : this.#deal(player, ask));
    } catch (error) {
      if (!/^E(CONN|PIPE)/.test(error.code)) throw error;
      this.dropped++;
    }
  }

  async #deal(player, ask) {
    const answer = await (player.deal ? player.deal(ask) : ask(`/play/${player.kind}`, {}, [303]));
    if (!answer?.headers.location?.startsWith('/games/')) return;
    player.game = answer.headers.location.split('/').at(-1);
    this.games.push(player.game);
  }

  async #move(player, ask) {
    const id = player.game;
    const page = await ask(`/games/${id}`, null, [200]);
    if (!page) return;
    if (!page.html.includes('data-status="playing"')) return void (player.game = null);

    const turn = Number(/data-turn="(\d+)"/.exec(page.html)[1]);
    const move = MOVES[player.kind](player.random);
    // A 409 is for a turn that an earlier move took after its connection was lost.
    const played = player.hasScript ? 200 : 303;
    const answer = await ask(`/games/${id}/moves`, { turn, move }, [played, 409, 422]);
    if (answer?.status === played) this.moves.push({ id, turn, move });
  }
}

/** Each refusal is the site's own page, says when to come back, and gives nothing away. */
export function expectFriendly(refusals) {
  expect(refusals).not.toEqual([]);
  for (const { headers, html } of refusals) {
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
    expect(html).toMatch(/Back in a moment.*Your games are safe/s);
    expect(html).not.toMatch(/prisma|sqlite|postgres|ECONN/i);
  }
}
