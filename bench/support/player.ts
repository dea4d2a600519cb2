import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const PASSWORD = 'plum tree at dusk';

const TURBO_ACCEPTS = 'text/vnd.turbo-stream.html, text/html, application/xhtml+xml';

export interface Answer {
  status: number;
  location: string;
  /** As sent, so compressed if `compressed` is on. */
  body: Buffer;
}

/** A signed-in player on one kept-alive connection, as light as a client can be. */
export class Player {
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  cookie = '';
  compressed = true;
  hasScript = false;

  constructor(public url: string) {}

  async signUp(email: string): Promise<this> {
    await this.post('/signup', { email, name: 'Bench', password: PASSWORD });
    return this;
  }

  /** Throws unless the answer is 200. */
  get(path: string): Promise<Answer> {
    return this.#expect(200, path);
  }

  /** Throws unless the answer is 303, and returns where it leads. */
  async post(path: string, fields: Record<string, string> = {}): Promise<string> {
    return (await this.#expect(303, path, fields)).location;
  }

  /** Makes a move and gets the new board, by a form or as the page's script does. False if the game was over. */
  async move(game: string, move: string, turn: number): Promise<boolean> {
    const [accept, played] = this.hasScript ? [TURBO_ACCEPTS, 200] : ['text/html', 303];
    const { status } = await this.send(`${game}/moves`, { move, turn: String(turn) }, accept);
    if (status === 409) return false;
    if (status !== played) throw new Error(`A move answered ${status}`);
    if (!this.hasScript) await this.get(game);
    return true;
  }

  /** Opens a table's stream on a connection of its own, and reads past its opening event. */
  async listen(table: string): Promise<IncomingMessage> {
    const sent = request(`${this.url}${table}/events`, {
      agent: false,
      headers: { Cookie: this.cookie },
    }).end();
    const [stream] = (await once(sent, 'response')) as [IncomingMessage];
    if (stream.statusCode !== 200) throw new Error(`A stream answered ${stream.statusCode}`);
    await once(
      stream.on('error', () => {}),
      'data',
    );
    return stream;
  }

  async send(path: string, fields?: Record<string, string>, accept = 'text/html'): Promise<Answer> {
    const headers = {
      Accept: accept,
      'Accept-Language': 'en-GB,en;q=0.9',
      Cookie: this.cookie,
      'Accept-Encoding': this.compressed ? 'gzip, br' : 'identity',
      ...(fields && {
        'Content-Type': 'application/x-www-form-urlencoded',
        'Sec-Fetch-Site': 'same-origin',
      }),
    };
    const sent = request(this.url + path, {
      agent: this.#agent,
      method: fields ? 'POST' : 'GET',
      headers,
    });
    sent.end(fields && new URLSearchParams(fields).toString());
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
    return {
      status: response.statusCode ?? 0,
      location: response.headers.location ?? '',
      body: await buffer(response),
    };
  }

  async #expect(status: number, path: string, fields?: Record<string, string>): Promise<Answer> {
    const answer = await this.send(path, fields);
    if (answer.status !== status) throw new Error(`${path} answered ${answer.status}`);
    return answer;
  }
}
