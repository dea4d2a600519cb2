// What has been released. Add to these lists; never take anything away.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { commands as COMMANDS } from '../../src/commands/index.ts';
import { SETTING_NAMES } from '../../src/config.ts';
import { gameOf } from '../../src/games/registry.ts';
import { addMember } from '../support/cards.ts';
import { clubPages } from '../support/clubs.ts';
import { peoplePages } from '../support/people.ts';
import { party } from '../support/rooms.ts';
import { routesOf } from '../support/routes.ts';
import { useSite } from '../support/site.ts';
import { assignmentPages } from '../support/assignments.ts';
import { secondStepPages } from '../support/authenticator.ts';
import { gather } from '../support/tables.ts';
import { trainingPages } from '../support/training.ts';

const site = useSite({
  BASE_URL: 'http://parlour.example',
  SMTP_URL: 'smtp://127.0.0.1:1',
  OIDC_ISSUER: 'https://id.example',
  OIDC_CLIENT_ID: 'parlour',
});
const words = (text) => text.trim().split(/\s+/).filter(Boolean);

const GETS = words(`
  / /signup /login /join /forgot-password /reset-password/:token /settings
  /login/second-step /settings/second-step/app /settings/second-step/codes
  /sso/callback /sso/new/:ticket
  /play/:kind /games/:id /games/:id/review /games/:id/replay /train /games/drill-:id
  /profile /profile/export.csv /profile/export.json /words/:word
  /daily /daily/archive /leaderboards /challenges/:token /tables/:token /tables/:token/events /healthz /readyz
  /lists /lists/new /lists/:token /lists/:token/edit /lists/:token/export.csv
  /clubs /clubs/:id /clubs/:id/people /clubs/:id/cards/:sheet /join/club/:code /release/:token
  /clubs/:id/assignments/new /assignments/:id /assignments/:id/report.csv /assignments/:id/events
  /assignments/:id/change /assignments/:id/replay/:member/:number
  /rooms/:token/screen /rooms/:token/screen/events /rooms/:token/host
  /metrics /admin/health
  /rooms/:token /rooms/:token/events
  /admin/cards/:id /release/:token
  /about /report /admin/users /admin/users/:id /admin/log /first-admin/:token /admin`);

/** Only pages lead to these, so they may change with the pages. */
const FOR_PAGES = words('/assets/:file /manifest.webmanifest /favicon.ico');

/** Each with its form's fields. */
const POSTS = {
  '/signup': 'email name password next',
  '/login': 'email password next',
  '/join': 'code name next',
  '/rooms/:token/join': 'name',
  '/rooms/:token/secret': 'secret clue',
  '/rooms/:token/leave': '',
  '/admin/members': 'name ticket',
  '/admin/users/:id/card': 'ticket',
  '/next-player': '',
  '/clubs': 'name ticket',
  '/clubs/:id/members': 'names ticket lines repeats',
  '/clubs/:id/cards': 'people ticket',
  '/clubs/:id/move': 'people to',
  '/clubs/:id/remove': 'people',
  '/clubs/:id/people/:user': 'name',
  '/clubs/:id/people/:user/leader': '',
  '/clubs/:id/people/:user/release': 'ticket',
  '/clubs/:id/people/:user/keep': '',
  '/clubs/:id/name': 'name',
  '/clubs/:id/invitation': 'turn',
  '/clubs/:id/step-down': '',
  '/clubs/:id/leave': '',
  '/clubs/:id/delete': 'seal',
  '/join/club/:code': '',
  '/release/:token': 'email name password',
  '/logout': '',
  '/language': 'page next',
  '/forgot-password': 'email',
  '/reset-password/:token': 'password',
  '/sso': 'next',
  '/sso/new/:ticket': '',
  '/settings/link-sso': 'current',
  '/settings/unlink-sso': '',
  '/play/:kind': 'preset language offered',
  '/games/:id/moves': 'move turn',
  '/games/:id/resign': '',
  '/games/:id/hint': 'level',
  '/games/:id/retry': 'at',
  '/train/:kind': 'type fault language offered',
  '/games/drill-:id/moves': 'move turn',
  '/games/drill-:id/resign': '',
  '/games/:id/challenge': '',
  '/settings/name': 'name',
  '/settings/preferences': 'theme pictures timeZone listed',
  '/settings/pictures': 'pictures next',
  '/settings/email': 'email current',
  '/settings/password': 'password current',
  '/settings/logout-everywhere': '',
  '/settings/delete': 'current confirm',
  '/settings/second-step': 'current',
  '/settings/second-step/app': 'code',
  '/settings/second-step/codes': 'current',
  '/settings/second-step/off': 'current',
  '/login/second-step': 'code',
  '/admin/users/:id/clear-second-step': '',
  '/daily/:kind': 'language offered',
  '/challenges/:token': 'name',
  '/lists': 'title words language next',
  '/lists/:token/play': 'kind again',
  '/lists/:token/edit': 'title words language edition next',
  '/lists/:token/copy': '',
  '/lists/:token/delete': '',
  '/clubs/:id/assignments': 'list kind games preset language due hints',
  '/assignments/:id/play': '',
  '/assignments/:id/again': '',
  '/assignments/:id/change': 'due',
  '/assignments/:id/delete': '',
  '/tables': 'kind preset language offered',
  '/tables/:token/join': 'name ticket',
  '/tables/:token/leave': '',
  '/tables/:token/remove': '',
  '/tables/:token/start': 'minutes',
  '/tables/:token/go-on': '',
  '/tables/:token/rematch': '',
  '/rooms': 'club from',
  '/rooms/:token/start':
    'format kind rounds seconds teams language list step from turnSeconds setterKind',
  '/rooms/:token/pause': '',
  '/rooms/:token/resume': '',
  '/rooms/:token/skip': '',
  '/rooms/:token/end': '',
  '/rooms/:token/lock': 'step from',
  '/rooms/:token/unlock': '',
  '/rooms/:token/remove': '',
  '/rooms/:token/readmit': '',
  '/rooms/:token/hand-over': '',
  '/rooms/:token/take-over': '',
  '/rooms/:token/close': '',
  '/first-admin/:token': '',
  '/admin/health/mail': 'email',
  '/report': 'user among next',
  '/admin/users/:id/rename': 'name',
  '/admin/users/:id/dismiss': 'reported',
  '/admin/users/:id/hide': '',
  '/admin/users/:id/unhide': '',
  '/admin/users/:id/strike': 'game',
  '/admin/users/:id/restore': 'game',
  '/admin/users/:id/suspend': 'confirm',
  '/admin/users/:id/unsuspend': '',
  '/admin/users/:id/promote': 'confirm',
  '/admin/users/:id/demote': 'confirm',
  '/admin/users/:id/reset-link': 'logged',
  '/admin/users/:id/delete': 'confirm',
  '/admin/access': 'signup guests was-signUp was-guests',
  '/admin/about': 'name contact privacy was-name was-contact was-privacy',
  '/admin/invitations': 'note uses days',
  '/admin/invitations/:token/withdraw': '',
};

/** Fields that a form has only in some states, which the pages below are not in. */
const OCCASIONAL = {
  '/signup': 'invitation',
  '/logout': 'next',
  '/sso': 'invitation afresh',
  '/sso/new/:ticket': 'name',
  '/games/:id/resign': 'seat',
  '/daily/:kind': 'day',
  '/challenges/:token': 'show',
  '/lists': 'skip',
  '/lists/:token/edit': 'skip',
  '/lists/:token/play': 'preset',
  '/clubs/:id/people/:user': 'sheet',
  '/tables/:token/remove': 'place',
  '/tables/:token/start': 'name',
  '/rooms/:token/remove': 'place',
  '/rooms/:token/readmit': 'place',
  '/rooms/:token/hand-over': 'place',
};

/** Each game with its presets, the default first, and the fields that override them. */
const GAMES = [
  ['mastermind', 'medium easy hard zen', ''],
  ['hangman', 'evil honest diabolical', 'length lives curtain'],
  ['adagrams', 'classic freestyle', 'rounds'],
  ['wheel', 'classic solo amateur skilled expert', 'humans computers difficulty'],
  ['pirate-ship', 'classic fleet', 'level'],
];

const patternOf = (route) => new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}(\\?|$)`);

function fieldsPinnedFor(action) {
  const routes = Object.keys(POSTS).filter((route) => patternOf(route).test(action));
  const takesOptions = routes.some((route) => ['/play/:kind', '/tables'].includes(route));
  return [
    ...routes.flatMap((route) => words(`${POSTS[route]} ${OCCASIONAL[route] ?? ''}`)),
    ...(takesOptions ? GAMES.flatMap(([, , options]) => words(options)) : []),
  ];
}

test('every released route is served, and documented', () => {
  const routes = routesOf(site).map(({ method, path }) => `${method} ${path}`);
  const released = [
    ...GETS.map((path) => `GET ${path}`),
    ...Object.keys(POSTS).map((path) => `POST ${path}`),
  ];
  const manual = readFileSync('docs/http.md', 'utf8');
  expect(released.filter((route) => !routes.includes(route))).toEqual([]);
  expect(released.filter((route) => !manual.includes(`\`${route}\``))).toEqual([]);
});

test('every route that is served or documented is pinned above', () => {
  // A refused form, or a login, leaves a form's address in the address bar, so a GET leads back from it.
  const leadsBack = (path) => path in POSTS || /\/(:form|\*\w+)$/.test(path);
  const isPinned = ({ method, path }) =>
    method === 'GET'
      ? [...GETS, ...FOR_PAGES].includes(path) || leadsBack(path)
      : method === 'POST' && path in POSTS;
  expect(routesOf(site).filter((route) => !isPinned(route))).toEqual([]);
  const documented = readFileSync('docs/http.md', 'utf8').match(/(?<=`GET )[^`]+/g);
  expect(documented.filter((path) => !GETS.includes(path))).toEqual([]);
});

test('every released field is still on its form, and no form has another', async () => {
  const [ann, visitor] = [await site.admin(), site.visitor()];
  const table = await gather([ann], 'wheel');
  const challenge = await ann.submit(`${await site.crack(ann, await ann.start())}/challenge`);
  const list = await ann.submit('/lists', { words: 'cat' });
  const reset = new URL(await site.resetLink(ann.email)).pathname;
  const { room, players } = await party(site, undefined, { format: 'setter', kind: 'hangman' });
  const pages = await Promise.all([
    ...['/join', room].map((path) => visitor.get(path)),
    players[0].get(room),
    ...['/signup', '/login', '/forgot-password', reset, '/play/wheel', challenge, table].map(
      (path) => visitor.get(path),
    ),
    ...['/settings', '/admin', table, await ann.start()].map((path) => ann.get(path)),
    ann.get('/admin/health'),
    ...(await trainingPages(site, ann)),
    ...['/daily', '/train'].map((path) => ann.get(`${path}?language=es`)),
    ann.get(`${await ann.submit('/clubs', { name: 'Wrens' })}/assignments/new?kind=hangman`),
    ann.get(await ann.submit('/rooms')),
    ...['/lists/new', list, `${list}/edit`].map((path) => ann.get(path)),
    ann.get(await ann.start('hangman')),
    ...(await peoplePages(site, ann)),
    ...(await clubPages(site, ann)),
    ...(await assignmentPages(site, ann)),
    ...Object.values(await secondStepPages(site, await site.account())),
    (await site.loggedInAs((await addMember(ann)).page.split('/').at(-1))).get('/settings'),
    ...['/join', '/admin/users', (await addMember(ann)).page].map((path) => ann.get(path)),
  ]);
  const forms = pages.flatMap(({ $ }) =>
    [...$('form')].map((form) => ({
      posts: form.attribs.method === 'post',
      actions: [form, ...$(form).find('[formaction]')].map(
        ({ attribs }) => attribs.formaction ?? attribs.action,
      ),
      names: [...$(form).find('[name]')].map(({ attribs }) => attribs.name),
    })),
  );

  for (const [route, fields] of Object.entries(POSTS)) {
    const found = forms
      .filter(({ actions }) => actions.some((action) => patternOf(route).test(action)))
      .flatMap(({ names }) => names);
    expect([route, words(fields).filter((name) => !found.includes(name))]).toEqual([route, []]);
  }
  const unpinned = forms
    .filter(({ posts }) => posts)
    .flatMap(({ actions, names }) => {
      const pinned = actions.flatMap(fieldsPinnedFor);
      return names.filter((name) => !pinned.includes(name)).map((name) => `${actions[0]} ${name}`);
    });
  expect(unpinned).toEqual([]);
});

test('every field that the code reads by name is pinned, and each occasional one is still read', () => {
  const read = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap(
      (file) =>
        readFileSync(`src/${file}`, 'utf8').match(/(?<=\bfield\(\s*[\w.]+,\s*')[^']+/g) ?? [],
    );
  const occasional = Object.values(OCCASIONAL).flatMap(words);
  const pinned = [...Object.values(POSTS).flatMap(words), ...occasional];
  expect(read.filter((name) => !pinned.includes(name))).toEqual([]);
  expect(occasional.filter((name) => !read.includes(name))).toEqual([]);
});

test.each(GAMES)('%s keeps its default, its presets and its options', (kind, presets, options) => {
  const game = gameOf(kind);
  expect(Object.keys(game.rules.presets)[0]).toBe(words(presets)[0]);
  expect(Object.keys(game.rules.presets)).toEqual(expect.arrayContaining(words(presets)));
  expect((game.options?.fields ?? []).map(({ name }) => name).sort()).toEqual(
    words(options).sort(),
  );
});

test('`take` drops one letter of a move that is being put together, counting only letters', async () => {
  const ann = await site.account();
  const game = await ann.start('adagrams');
  const left = async (take) => (await ann.get(`${game}?move=a+bc&take=${take}`)).$('#move').val();
  expect(await Promise.all(['2', '9', 'x'].map(left))).toEqual(['ac', 'abc', 'a bc']);
});

test('the exports keep their fields, and the CSV its order of columns', async () => {
  const ann = await site.account();
  await site.crack(ann, await ann.start());
  const { format, games, ...rest } = (await ann.get('/profile/export.json')).body;
  const fields =
    'id kind preset language status score mode custom assisted startedAt finishedAt seat players moves';
  expect(format).toBe(1);
  expect(Object.keys(rest).sort()).toEqual(
    words('assignments clubs drills identities listGames lists mistakes ratings rooms user'),
  );
  expect(Object.keys(games[0])).toEqual(expect.arrayContaining(words(fields)));
  expect(Object.keys(games[0].moves[0])).toEqual(
    expect.arrayContaining(['seat', 'move', 'feedback']),
  );
  expect((await ann.get('/profile/export.csv')).text).toMatch(
    /^\ufeffid,date,game,preset,mode,result,score,moves,custom,assisted,players,log\b/,
  );
});

test('every released setting, command and flag remains, and a new one is pinned', () => {
  const settings = `PORT HOST DATA_DIR DATABASE_URL BASE_URL TRUST_PROXY SESSION_SECRET SMTP_URL
    OIDC_ISSUER OIDC_CLIENT_ID OIDC_CLIENT_SECRET METRICS_TOKEN
    RANDOM_SOURCE RATE_LIMIT_SCALE LOG_LEVEL DATABASE_POOL DATABASE_TLS RANDOM_ORG_CONTACT
    SIGNUP GUESTS`;
  expect(SETTING_NAMES.toSorted()).toEqual(words(settings).sort());

  const parlour = (flag) =>
    spawnSync(process.execPath, ['dist/cli.js', flag], { encoding: 'utf8' }).stdout;
  const help = parlour('--help');
  const commands = [
    'serve',
    'backup FILE',
    'restore FILE',
    'reset-password EMAIL',
    'clear-second-step EMAIL',
    'delete-user EMAIL',
    'make-admin EMAIL',
  ];
  expect(commands.filter((command) => !help.includes(`  ${command}  `))).toEqual([]);
  expect(Object.keys(COMMANDS).sort()).toEqual(commands.map((usage) => words(usage)[0]).sort());
  const flags = readFileSync('src/cli.ts', 'utf8').match(/[\w-]+(?='?: \{\s*type: ')/g);
  expect(flags).toEqual(['help', 'version']);
  expect(parlour('-h')).toBe(help);
  expect(parlour('--version')).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('the dailies’ page still reads its field `card`', async () => {
  const statusFor = async (card) => (await site.visitor().get(`/daily?card=${card}`)).status;
  expect([await statusFor('2026-03-14'), await statusFor('soon')]).toEqual([200, 400]);
});
