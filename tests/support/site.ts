import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { pino } from 'pino';
import { createApp, openParlour } from '../../src/app.ts';
import { readConfig } from '../../src/config.ts';
import { createLog } from '../../src/core/log.ts';
import { sweep } from '../../src/core/sweep.ts';
import { openDatabase } from '../../src/db/client.ts';
import { createResetLink } from '../../src/features/accounts/index.ts';
import { makeAdmin } from '../../src/features/admin/index.ts';
import { serverFor } from '../../src/web/server.ts';
import { Client } from './client.ts';
import { emptyDatabase } from './database.ts';
import { strictModel } from './strict-model.ts';

export const idOf = (path) => path.split('/').at(-1);

/** The real app, with every guard on, on a real database and a clock that tests can set. */
export class Site {
  time = null;
  logs = [];

  constructor(language) {
    this.language = language;
  }

  async open(settings = {}, database) {
    this.ownDatabase = database ? null : await emptyDatabase();
    this.database = database ?? this.ownDatabase;
    // bcrypt at its lowest cost saves time, and is no guard.
    const config = { ...readConfig({ ...this.database.settings, ...settings }), passwordCost: 4 };
    const log = createLog('info', { write: (line) => this.logs.push(JSON.parse(line)) });
    this.db = await openDatabase(config.database, log);
    const context = { db: this.db, log, now: () => new Date(this.time ?? Date.now()) };
    // The same deals on every run, so that no test passes or fails by luck.
    let deals = 0;
    const seeds = { next: () => `seed of test deal ${++deals}`, close: async () => {} };
    this.parlour = await openParlour(config, { ...context, seeds });
    this.core = this.parlour.core;
    this.store = this.core.store;
    this.coach = this.parlour.features.find(({ hints }) => hints);
    const app = createApp(this.parlour, { language: this.language, guardModel: strictModel });
    this.server = serverFor(app).listen(0, '127.0.0.1');
    await once(this.server, 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async close() {
    this.server.close();
    this.core.streams.endAll();
    this.server.closeAllConnections();
    await this.parlour.close();
    await this.ownDatabase?.remove();
  }

  sweep() {
    return sweep(this.core);
  }

  resetLink(email) {
    return createResetLink(this.core, email);
  }

  visitor(headers) {
    return new Client(this.url, headers);
  }

  account(details) {
    return this.visitor().signUp(details);
  }

  async admin(details) {
    const client = await this.account({ name: 'Ada', ...details });
    await makeAdmin(this.core, await this.idOf(client));
    return client;
  }

  /** A client logged in as this user, by way of no form. */
  async loggedInAs(userId) {
    const token = await this.core.logins.completeLogin({ userId }, null);
    const signature = createHmac('sha256', this.core.sessionSecret).update(token).digest('base64');
    const client = this.visitor();
    client.cookie = `parlour=${encodeURIComponent(`s:${token}.${signature.replace(/=+$/, '')}`)}`;
    return client;
  }

  /** The id of the user that a client is logged in as. */
  async idOf({ cookie }) {
    const [, token] = /s%3A(\w+)/.exec(cookie);
    return (await this.core.sessions.visit(token)).user.id;
  }

  /** Looks behind the scenes at a game. */
  peek(game) {
    return this.store.load(idOf(game));
  }

  async secretOf(game) {
    return (await this.peek(game)).state.secret;
  }

  /** Finishes a game of Mastermind: a win on the given guess, or a loss once they run out. */
  async crack(client, game, guesses = 1) {
    const secret = await this.secretOf(game);
    const wrong = secret.replace(/./, (digit) => (Number(digit) + 1) % 8);
    for (let turn = 0; turn < guesses; turn++) {
      const move = turn === guesses - 1 ? secret : wrong;
      if ((await client.post(`${game}/moves`, { move, turn })).status !== 303) break;
    }
    return game;
  }
}

/** A site for the tests of one file or `describe`. None of them may make it log an error. */
export function useSite(settings, language) {
  const site = new Site(language);
  beforeAll(() => site.open(typeof settings === 'function' ? settings() : settings));
  afterAll(() => site.close());
  afterEach(() => {
    site.time = null;
    expect(site.logs.splice(0).filter(({ level }) => level >= pino.levels.values.error)).toEqual(
      [],
    );
  });
  return site;
}
