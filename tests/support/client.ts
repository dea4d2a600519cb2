import { randomUUID } from 'node:crypto';
import { load } from 'cheerio';
import request from 'supertest';

export const PASSWORD = 'plum tree at dusk';

/** Someone using the site over HTTP, with a cookie jar and no JavaScript. */
export class Client {
  /** The session's. */
  cookie = '';
  #otherCookies = new Map();

  constructor(url, headers = {}) {
    this.url = url;
    this.headers = headers;
  }

  get(path, headers) {
    return this.#send(request(this.url).get(path), headers);
  }

  post(path, fields = {}, headers) {
    return this.#send(request(this.url).post(path).type('form').send(fields), headers);
  }

  /** Posts a form that must work, and returns where it leads. */
  async submit(path, fields) {
    const response = await this.post(path, fields);
    if (response.status !== 303) {
      throw new Error(
        `${path} answered ${response.status}: ${response.read('.error, .notice, .lede')}`,
      );
    }
    return response.headers.location;
  }

  async signUp({ email = `${randomUUID()}@example.com`, name = 'Ann', password = PASSWORD } = {}) {
    await this.submit('/signup', { email, name, password });
    this.email = email;
    return this;
  }

  /** Returns the new game's path. */
  start(kind = 'mastermind', fields = {}) {
    return this.submit(`/play/${kind}`, fields);
  }

  /** Plays a move with the turn that the page gives now. */
  async move(game, move) {
    const { turn } = await this.get(game);
    return this.post(`${game}/moves`, { move, turn });
  }

  async #send(pending, headers) {
    const Cookie = [this.cookie, ...this.#otherCookies.values()].join('; ');
    const response = await pending.set({ ...this.headers, Cookie, ...headers });
    for (const header of response.headers['set-cookie'] ?? []) {
      const [pair, name] = /^([^=]+)=[^;]*/.exec(header);
      if (name === 'parlour') this.cookie = pair;
      else this.#otherCookies.set(name, pair);
    }

    // Parsing a page costs more than serving it, and most are asked only for their turn.
    const html = response.text ?? '';
    let page;
    const $ = (...query) => (page ??= load(html))(...query);
    const main = load(/<main\b[^>]*>/.exec(html)?.[0] ?? '')('main');
    const squash = (text) => text.replace(/\s+/g, ' ').trim();
    return Object.assign(response, {
      $,
      turn: main.attr('data-turn'),
      result: main.attr('data-status'),
      read: (selector) => squash($(selector).text()),
      readAll: (selector) =>
        $(selector)
          .toArray()
          .map((node) => squash($(node).text())),
    });
  }
}
