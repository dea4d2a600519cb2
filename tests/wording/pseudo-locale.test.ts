// In the pseudo-locale no message has a Latin letter. The people here have Greek names, so a Latin
// word on a page is English that escaped, unless it is part of a puzzle or of a game's notation.
import { english } from '../../src/content/english/index.ts';
import { TIME_ZONES } from '../../src/core/time-zones.ts';
import { msg } from '../../src/engine/message.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { SHIP_IDS } from '../../src/games/pirate-ship/ships.ts';
import { assignmentPages } from '../support/assignments.ts';
import { secondStepPages } from '../support/authenticator.ts';
import { addMember } from '../support/cards.ts';
import { PASSWORD } from '../support/client.ts';
import { clubPages } from '../support/clubs.ts';
import { CONTROLS, latinWordsIn, pseudoTemplates } from '../support/draw.ts';
import { callbackFor, useIdentityProvider } from '../support/identity-provider.ts';
import { peoplePages } from '../support/people.ts';
import { playOut } from '../support/play.ts';
import { randomFor } from '../support/random.ts';
import { gameIn, joinRoom, party } from '../support/rooms.ts';
import { furnish, routesOf } from '../support/routes.ts';
import { useSite } from '../support/site.ts';
import { scene } from '../support/scene.ts';
import { specimens } from '../support/specimens.ts';
import { sitDown } from '../support/tables.ts';
import { pseudoLanguage } from '../support/wording.ts';

const provider = useIdentityProvider();
const site = useSite(() => ({ RATE_LIMIT_SCALE: '100', ...provider.settings }), pseudoLanguage);
const NAMES = ['Άννα', 'Βίκυ', 'Γιώργος', 'Δήμος', 'Έλλη', 'Ζωή'];

const PROVIDER_HOST = 'localhost';
const SITE_NAME = 'Parlour';
/** The puzzles' language goes by its name for itself, on a page in any other. */
const OWN_NAME = 'English';

const wordsOf = (texts) => texts.join(' ').match(/[A-Za-z]+/g);
/** What each game may show besides messages. */
const CONTENT = {
  hangman: 'barn cart dusk lamp mint mist play'.split(' '),
  wheel: ['spin', 'pass', ...wordsOf(english.phrases.map(({ category }) => category))],
  'pirate-ship': ['across', 'down', 'random', 'undo', 'shuffle', 'ready', ...SHIP_IDS],
};

function escapedFrom(html, allowed = []) {
  const words = latinWordsIn(
    html.replace(/>[^<>]*http:\/\/\S+</g, (text) => text.replace(/http[^<]*/, '')),
  );
  return words.filter(
    (word) => word.length > 1 && ![...allowed, PROVIDER_HOST, SITE_NAME, OWN_NAME].includes(word),
  );
}

test('that check finds English in text, in an attribute, and passed as an argument', () => {
  const glued = pseudoLanguage.html(msg('You {verb}.', { verb: 'won' }));
  expect(escapedFrom(`<p title="Close">Hello ${glued}</p>`).sort()).toEqual([
    'Close',
    'Hello',
    'won',
  ]);
});

describe.each(specimens)('$kind', ({ game, kind, choices, move }) => {
  const draw = (name, model) => pseudoTemplates.draw(`games/${kind}/${name}`, model);
  const paragraph = (message) => `<p>${pseudoLanguage.html(message)}</p>`;

  /** All that one game has to show: its boards, refusals and hints, and then its review. */
  function* everythingSaid(choice, seed) {
    const random = randomFor(seed);
    const match = new Match(game, { ...choice, seed });
    const names = match.players.map((player, seat) => player.name ?? NAMES[seat]);
    const show = (seat, draft) => {
      const board = game.present(match.view(seat), scene(names, { draft }));
      return paragraph(board.status) + draw('board', { board, controls: draft && CONTROLS });
    };

    for (let moves = 0; !match.outcome; moves++) {
      const view = match.view(match.seat);
      const hint = moves < 12 ? game.coach.hint(view, english) : null;
      if (hint) yield show(match.seat, { characters: [], query: {} }) + show(0, null);
      if (hint) yield paragraph(hint.nudge) + paragraph(hint.why);
      for (const text of hint ? ['', '§', 'Z99', '9', match.log.at(-1)?.move ?? ''] : []) {
        const result = match.referee.play(match.state, match.seat, text);
        if (!result.ok && !/[a-z]{2}/.test(text)) yield paragraph(result.reason);
      }
      if (moves === 20) match.resign(match.seat);
      else match.play(hint && random.int(2) ? hint.move : move(view, random));
    }

    yield show(0, null) + game.share(match.view(), english).map(paragraph).join('');
    const turns = turnsOf(match.referee, match.first, match.log, 0).slice(0, 12);
    const { verdicts, summary } = game.coach.review(turns, match.view(), english);
    yield paragraph(summary.skill) + paragraph(summary.luck);
    for (const { lesson, why, possible, detail } of verdicts.filter(Boolean)) {
      yield [lesson, why, possible].map(paragraph).join('');
      if (detail) yield draw('review', { detail });
    }
  }

  test.each(choices)('%j says nothing but messages', (choice) => {
    const html = [...everythingSaid(choice, 'pseudo')].join('');
    expect(escapedFrom(html, CONTENT[kind])).toEqual([]);
  });

  test('its options, game, hint, ending, share, replay and review pages hold only messages', async () => {
    const ann = await site.account({ name: NAMES[0] });
    const [free, daily] = [await ann.start(kind), await ann.submit(`/daily/${kind}`)];
    await ann.submit(`${free}/hint`, { level: 'nudge' });
    const pages = [await ann.get(`/play/${kind}`), await ann.get(free), await ann.move(free, '§§')];
    await ann.submit(`${free}/hint`, { level: 'move' });
    pages.push(await ann.get(free));
    let moves = 0;
    await playOut(site, [ann], daily, () => (++moves === 10 ? 'stop' : null));
    await ann.post(`${daily}/resign`);
    for (const type of Object.keys(game.drills)) {
      const drill = await ann.submit(`/train/${kind}`, { type });
      pages.push(await ann.get(drill), await ann.get(await ann.submit(`${drill}/resign`)));
    }
    for (const path of [daily, `${daily}/replay`, `${daily}/review`, '/profile', '/'])
      pages.push(await ann.get(path));
    expect(pages.flatMap(({ text }) => escapedFrom(text, CONTENT[kind]))).toEqual([]);
  });
});

test('every route’s pages and refusals hold only messages, for a visitor, a guest and an account', async () => {
  const [guest, ann] = [site.visitor(), await site.account({ name: NAMES[0] })];
  // A refusal quotes the values that a field can take.
  const allowed = [
    ...wordsOf(TIME_ZONES),
    'medium',
    'easy',
    'hard',
    'zen',
    'en',
    'es',
    'de',
    'fr',
    'auto',
    'page',
  ];
  const escaped = [];
  const look = (path, { type, text }) => {
    const words = type === 'text/html' ? escapedFrom(text, allowed) : [];
    if (words.length > 0) escaped.push(`${path}: ${words.join(' ')}`);
  };

  for (const client of [guest, ann]) {
    const addresses = await furnish(site, client);
    await site.crack(client, await client.submit('/daily/mastermind'));
    const routes = routesOf(site).filter(({ path }) => !/events|logout|delete/.test(path));
    for (const { method, path } of routes.toSorted((a, b) => a.method.localeCompare(b.method))) {
      for (const address of addresses(path)) {
        const form = { name: 'α'.repeat(41), preset: '§', move: '§', turn: 0 };
        if (method === 'POST') look(path, await client.post(address, form));
        else for (const each of [client, site.visitor()]) look(path, await each.get(address));
      }
    }
  }
  expect(escaped).toEqual([]);
});

test('the second step’s pages hold only messages', async () => {
  const ann = await site.account({ name: NAMES[0], email: 'άννα@παράδειγμα.ελ' });
  const pages = await secondStepPages(site, ann);
  const allowed = [...wordsOf(TIME_ZONES), ...wordsOf([pages.setUp.read('#key')]), 'Parlour'];
  expect(Object.values(pages).flatMap(({ text }) => escapedFrom(text, allowed))).toEqual([]);
});

test('the admins’ pages about people, and the reports, hold only messages', async () => {
  const pages = await peoplePages(site, await site.admin({ name: NAMES[0] }));
  // The list has other tests' addresses in it.
  const texts = pages.map(({ text }) => text.replace(/[\w-]+@example\.com/g, ''));
  expect(texts.flatMap((text) => escapedFrom(text))).toEqual([]);
});

test('assignments and their reports hold only messages', async () => {
  const pages = await assignmentPages(site, await site.account({ name: NAMES[0] }));
  expect(pages.flatMap(({ text }) => escapedFrom(text))).toEqual([]);
});

test('the pages of a single sign-on hold only messages', async () => {
  provider.register(site.url).people.zoe = { name: NAMES[5] };
  const [zoe, admin] = [site.visitor(), await site.admin({ name: NAMES[0] })];
  const question = (await zoe.get(await callbackFor(provider, zoe, 'zoe'))).headers.location;
  const pages = [await zoe.get(question), await zoe.post(question, { name: '' })];
  await admin.submit('/admin/access', { signup: 'closed', guests: 'on' });
  pages.push(await zoe.get(question));
  await admin.submit('/admin/access', { signup: 'open', guests: 'on' });
  await zoe.submit(question, { name: NAMES[5] });
  pages.push(await zoe.get('/settings'), await admin.get(`/admin/users/${await site.idOf(zoe)}`));
  const parts = pages.map(({ $ }) => $('.sso').html());
  expect(parts.flatMap((html) => escapedFrom(html))).toEqual([]);
});

test('the names that Parlour gives, and the notices about a login, are messages', async () => {
  const [ann, guest, leaver] = [
    await site.account({ name: NAMES[0] }),
    site.visitor(),
    site.visitor(),
  ];
  const { game } = await sitDown([ann, guest, leaver, site.visitor()], 'adagrams');
  await leaver.submit('/settings/delete');
  await ann.move(game, '-');
  const shared = await ann.start('wheel', { humans: '2' });
  const [second] = [
    await guest.submit('/daily/mastermind'),
    await site.crack(ann, await ann.submit('/daily/mastermind')),
  ];
  const pages = [await ann.get(game), await ann.get(shared)];
  const { cookie } = guest;
  await guest.submit('/login', { email: ann.email, password: PASSWORD });
  pages.push(await guest.get(second), await guest.get('/', { Cookie: cookie }));
  expect(pages.flatMap(({ text }) => escapedFrom(text, CONTENT.wheel))).toEqual([]);
});

test('login cards, their refusals and a member’s settings are messages', async () => {
  const [ada, member] = [await site.admin({ name: NAMES[0] }), site.visitor()];
  const { answer, code, page } = await addMember(ada, NAMES[1]);
  const pages = [answer, await ada.get(page), await ada.get('/admin/cards/1')];
  for (const typed of ['1', 'Ж', '://', '1'.repeat(12)])
    pages.push(await member.post('/join', { code: typed }));
  await member.submit('/join', { code });
  pages.push(await member.get('/join'), await member.get('/settings'));
  const allowed = wordsOf(TIME_ZONES);
  expect(pages.flatMap(({ text }) => escapedFrom(text, allowed))).toEqual([]);
});

test('a club’s pages hold only messages', async () => {
  const pages = await clubPages(site, await site.account({ name: NAMES[0] }));
  const texts = pages.map(({ text }) => text.replace(/\b\w{4}-\w{4}-\w{4}\b/g, ''));
  expect(texts.flatMap((text) => escapedFrom(text))).toEqual([]);
});

test('a room’s pages on a phone hold only messages', async () => {
  const { host, room, code, players } = await party(site, NAMES.slice(0, 2));
  const pages = [await site.visitor().post(`${room}/join`)];
  const look = async () => {
    for (const player of players)
      pages.push(await player.get((await gameIn(room, player)) ?? room));
  };
  const after = async (control, fields) => {
    await host.submit(`${room}/${control}`, fields);
    await look();
  };
  await look();
  await after('start', { format: 'setter', kind: 'mastermind', rounds: 1 });
  await players[0].submit(`${room}/secret`, { secret: '123' });
  players.push(await joinRoom(site, code, NAMES[2]));
  await after('pause');
  await after('resume');
  await site.crack(players[1], await gameIn(room, players[1]));
  await look();
  await after('skip');
  await after('remove', { place: 3 });
  expect(pages.flatMap(({ text }) => escapedFrom(text))).toEqual([]);
});

test('the health page, its warnings and its refusal hold only messages', async () => {
  const ada = await site.admin({ name: NAMES[0] });
  const pages = [await ada.post('/admin/health/mail')];
  for (const headers of [
    { 'X-Forwarded-For': '203.0.113.7', 'Event-Stream': 'silent' },
    { 'X-Forwarded-Host': 'parlour.example' },
  ])
    pages.push(await ada.get('/admin/health', headers));
  expect(pages.flatMap(({ text }) => escapedFrom(text))).toEqual([]);
});
