import { gzipSync } from 'node:zlib';
import { FORM, furnish, routesOf, sendRaw } from '../support/routes.ts';
import { useSite } from '../support/site.ts';

// Otherwise a 429 would soon answer for the routes under test.
const site = useSite({ RATE_LIMIT_SCALE: '1000' });

/** These read no field, and are answered before any is checked. */
const FIELDLESS = /^\/(assets|healthz|readyz|metrics|manifest|favicon)/;
/** These would end the login that the other requests need. */
const LOGS_OUT = /logout|next-player/;

let ann, addresses, routes;

beforeAll(async () => {
  ann = await site.account();
  addresses = await furnish(site, ann);
  routes = routesOf(site);
});

/** Sends each route a request, as a visitor and signed in. Lists the answers that are not right. */
async function wrongAnswers(chosen, spoil, isRight) {
  expect(chosen.length).toBeGreaterThan(10);
  const wrong = [];
  for (const { method, path } of chosen) {
    for (const client of [site.visitor(), ann]) {
      for (const request of [spoil(addresses(path), path, method)].flat()) {
        const { status } = await sendRaw(client, { method, ...request });
        if (!isRight(status)) wrong.push(`${method} ${request.path.slice(0, 80)}: ${status}`);
      }
    }
  }
  return wrong;
}

const posts = () => routes.filter(({ method }) => method === 'POST');
const largeForms = () => site.parlour.features.flatMap((feature) => feature.largeForms ?? []);
const typed = (type) => ({ 'Content-Type': type });
const manyFields = Array.from({ length: 31 }, (_, index) => `f${index}=1`).join('&');

const BAD_FIELDS = [
  ['a repeated field', 'move=1&move=2'],
  ['a nested field', 'email[a]=1'],
  ['a list', 'name[]=1'],
  ['a NUL', 'name=a%00b'],
  ['a NUL in a name', 'a%00=1'],
  ['a broken escape', 'name=%zz'],
  ['an escape that is not UTF-8', 'name=%ED%A0%80'],
];

test.each([
  ...BAD_FIELDS.map(([name, body]) => [name, 400, FORM, body]),
  ['a bare NUL', 400, FORM, 'name=a\0b'],
  ['bytes that are not UTF-8', 400, FORM, Buffer.from('name=\xff', 'latin1')],
  ['a byte too many', 413, FORM, 'move='.padEnd(16_385, '1')],
  ['too much, in chunks', 413, { ...FORM, 'Transfer-Encoding': 'chunked' }, 'a'.repeat(20_000)],
  ['a gigabyte yet to come', 413, { ...FORM, 'Content-Length': 2 ** 30 }, 'move='],
  ['a field too many', 413, FORM, manyFields],
  ['another charset', 415, typed(`${FORM['Content-Type']}; charset=utf-16`), 'a=1'],
  ['compression', 415, { ...FORM, 'Content-Encoding': 'gzip' }, gzipSync('a=1')],
  ['JSON', 415, typed('application/json'), '{"preset":"hard"}'],
  ['parts', 415, typed('multipart/form-data; boundary=x'), '--x--'],
  ['a broken type', 415, typed(';;='), 'a=1'],
  ['no type', 415, {}, 'a=1'],
])('a body with %s answers %i on every route', async (_, expected, headers, body) => {
  const spoil = ([path]) => ({ path, headers, body });
  const chosen = posts().filter(({ path }) => expected !== 413 || !largeForms().includes(path));
  expect(await wrongAnswers(chosen, spoil, (status) => status === expected)).toEqual([]);
});

test('a form that takes pasted text answers 413 only past its own limits', async () => {
  const ticks = (length) => Array.from({ length }, (_, index) => `f${index}=1`).join('&');
  for (const pattern of largeForms()) {
    const isRefused = async (body, headers) => {
      const request = { method: 'POST', path: addresses(pattern)[0], body };
      return (await sendRaw(ann, { ...request, headers: { ...FORM, ...headers } })).status === 413;
    };
    expect([
      pattern,
      await isRefused('f='.padEnd(512 * 1024, '1')),
      await isRefused('f=', { 'Content-Length': 512 * 1024 + 1 }),
      await isRefused(ticks(250)),
      await isRefused(ticks(251)),
    ]).toEqual([pattern, false, true, false, true]);
  }
});

test.each(BAD_FIELDS)('a query with %s answers 400 on every route', async (_, query) => {
  const chosen = routes.filter(({ path }) => !FIELDLESS.test(path));
  const spoil = ([path]) => ({ path: `${path}?${query}` });
  expect(await wrongAnswers(chosen, spoil, (status) => status === 400)).toEqual([]);
});

test('a form at the limits is read, and so is a POST with no body at all', async () => {
  const post = (request) => sendRaw(ann, { method: 'POST', path: '/play/mastermind', ...request });
  const body = manyFields.replace('f0=1&', '').padEnd(16_384, '1');
  expect((await post({ headers: FORM, body })).status).toBe(303);
  expect((await post({})).status).toBe(303);
});

test('headers or an address over 16 kB answer 431 on every route', async () => {
  const long = 'a'.repeat(17_000);
  const spoil = ([path]) => [{ path, headers: { Cookie: long } }, { path: `${path}?${long}` }];
  expect(await wrongAnswers(routes, spoil, (status) => status === 431)).toEqual([]);
});

test.each(['%00', '%', '%ff', '__proto__', '..%2f..%2f', '%F0%9F%8E%B2', 'a'.repeat(5000)])(
  'a part of an address that names nothing answers 4xx or leads on (case %#)',
  async (part) => {
    const chosen = routes.filter(({ path }) => path.includes(':'));
    const spoil = (_, path) => ({ path: path.replace(/:\w+/g, () => part) });
    const isRight = (status) => [303, 400, 404, 410].includes(status);
    expect(await wrongAnswers(chosen, spoil, isRight)).toEqual([]);
  },
);

test.each(['-1', '1.5', '1e99', '9'.repeat(30), '2147483648', 'NaN', '%D9%A1'])(
  '%s is no page, step or turn',
  async (number) => {
    const [playing, finished] = addresses('/games/:id');
    const statuses = [
      await ann.get(`/profile?page=${number}`),
      await ann.get(`${finished}/replay?move=${number}`),
      await ann.post(`${playing}/moves`, `move=0123&turn=${number}`),
    ].map(({ status }) => status);
    expect(statuses).toEqual([400, 400, 409]);
  },
);

const FIELDS =
  `email name password current next preset kind move turn level minutes theme pictures timeZone
  listed page game result sort dir period saved add erase`.split(/\s+/);

test.each([
  '__proto__',
  'constructor',
  '-1',
  '9'.repeat(400),
  '\u202e\r\n<%= "\'',
  '\ufdfa'.repeat(40),
])('no route fails on an odd value in every field (case %#)', async (value) => {
  const fields = String(new URLSearchParams(FIELDS.map((name) => [name, value])));
  const chosen = routes.filter(({ path }) => !LOGS_OUT.test(path));
  const spoil = (paths, _, method) =>
    paths.map((path) =>
      method === 'GET' ? { path: `${path}?${fields}` } : { path, headers: FORM, body: fields },
    );
  expect(await wrongAnswers(chosen, spoil, (status) => status < 500)).toEqual([]);
  expect((await ann.get('/settings')).status).toBe(200);
});

test.each([
  { Host: '[', 'X-Forwarded-For': ',,', 'X-Forwarded-Proto': '', 'Time-Zone': 'constructor' },
  { Cookie: 'parlour=s%3A%00.%; parlour=j:{', 'Accept-Encoding': ';q=x,*;q=0', Origin: '//' },
  { Range: 'bytes=9-1', 'If-Match': '"', 'If-Modified-Since': 'never', Accept: '/' },
])('no route fails on the headers %j', async (headers) => {
  const chosen = routes.filter(({ path }) => !LOGS_OUT.test(path));
  const spoil = (paths) => paths.map((path) => ({ path, headers }));
  expect(await wrongAnswers(chosen, spoil, (status) => status < 500)).toEqual([]);
});

test.each(['PUT', 'DELETE', 'PATCH', 'TRACE'])('%s answers 404 on every route', async (method) => {
  const spoil = ([path]) => ({ path, method });
  expect(await wrongAnswers(posts(), spoil, (status) => status === 404)).toEqual([]);
});

test('an error page in place of a file does not wear the file’s headers', async () => {
  const path = (await ann.get('/')).$('link[rel=stylesheet]').attr('href');
  const { status, headers } = await sendRaw(ann, {
    path,
    headers: { 'If-Match': '"other"', 'Accept-Encoding': 'br' },
  });
  expect(status).toBe(412);
  expect(headers).toMatchObject({ 'cache-control': 'no-store' });
  expect(headers.etag).toBeUndefined();
});
