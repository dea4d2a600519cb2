// What becomes of a user's rows, in whichever tables there are. A new model fails here until
// `busyAccount` fills it, and until it is exported, merged and deleted, or excused below.
import { readFileSync } from 'node:fs';
import { enrol, playThrough } from '../support/assignments.ts';
import { PASSWORD } from '../support/client.ts';
import { busyAccount, busyGuest, busyMember } from '../support/every-table.ts';
import { MODELS, readEveryTable, tracesOf } from '../support/every-table.ts';
import { wait } from '../support/rooms.ts';
import { idOf, useSite } from '../support/site.ts';

const site = useSite({ RATE_LIMIT_SCALE: '100' });
const DAY = 86_400;

/** Only an id, which leads nowhere. The room plays on, and closes after two idle hours. */
const IN_ROOMS = ['Room.hostId', 'Room.makerId', 'Room.setterId'];
/** Admins answer for what they did, so the log keeps its names for a year. */
const IN_THE_LOG = ['AdminAction.adminName', 'AdminAction.what'];

/** By model: its field in the JSON export. */
const EXPORTED = {
  User: 'user',
  Prefs: 'user',
  Seat: 'games',
  Rating: 'ratings',
  Mistake: 'mistakes',
  Drill: 'drills',
  Identity: 'identities',
  ClubMember: 'clubs',
  WordList: 'lists',
  ListGame: 'listGames',
  RoomPlayer: 'rooms',
  AssignedGame: 'assignments',
};
const NOT_EXPORTED = Object.values({
  'they log someone in': 'Session PasswordReset SecondStep RecoveryCode Handshake',
  'they follow from games and changes of zone': 'Tally Standing ExcusedDay',
  'they are about other people too': 'Report AdminAction Task',
  'they are places to wait for a game': 'TableMember Room',
}).flatMap((models) => models.split(' '));

const columnsWith = async (...texts) => Object.keys(await tracesOf(site.db, ...texts)).sort();
const modelsOf = (columns) => [...new Set(columns.map((column) => column.split('.')[0]))].sort();

async function sweepAfter(days) {
  wait(site, days * DAY);
  await site.sweep();
}

describe('an account with one of everything', () => {
  let zeb, time;
  beforeAll(async () => {
    zeb = await busyAccount(site, 'Zebedee Quill');
    time = site.time;
  });
  beforeEach(() => void (site.time = time));

  test('leaves no table empty, and has a row in each that belongs to a user', async () => {
    const tables = await readEveryTable(site.db);
    expect(MODELS.filter((model) => tables[model].length === 0)).toEqual([]);

    const schema = readFileSync('prisma/schema.prisma', 'utf8');
    const owned = [...schema.matchAll(/^model (\w+) \{[^]*?^\}/gm)]
      .filter(([block]) => /^ +\w+ +User\?? +@relation/m.test(block))
      .map(([, model]) => model);
    const found = modelsOf(await columnsWith(zeb.id));
    // Only a member has these two.
    expect(owned.filter((model) => !found.includes(model))).toEqual(['LoginCard', 'Release']);
  });

  test('has each of its tables in the export, or excused', async () => {
    const { body } = await zeb.get('/profile/export.json');
    expect(modelsOf(await columnsWith(zeb.id))).toEqual(
      [...Object.keys(EXPORTED), ...NOT_EXPORTED].sort(),
    );
    for (const field of Object.values(EXPORTED))
      expect(Object.keys(body[field]), field).not.toEqual([]);
  });

  test('exports what it did, and no secret or other person’s list', async () => {
    const { body, text } = await zeb.get('/profile/export.json');
    const solved = (word) => body.games.find(({ id }) => id === word.gameId).status;
    expect(body).toMatchObject({
      user: { name: zeb.name, email: zeb.email, preferences: { timeZone: 'Asia/Tokyo' } },
      ratings: [{ kind: 'mastermind', drills: 1, solved: 0 }],
      identities: [{ issuer: 'https://id.example', label: zeb.name }],
    });
    expect(body.lists.find(({ token }) => token === idOf(zeb.list))).toMatchObject({
      title: 'Trees',
      entries: [{ text: 'oak', clue: 'has acorns' }, { text: 'elm' }],
    });
    // The blunder was to repeat the first guess.
    expect(body.mistakes).toContainEqual(expect.objectContaining({ kind: 'mastermind', move: 1 }));
    expect(body.drills.map(({ right }) => right).sort()).toEqual([false, null]);
    expect(body.clubs.map(({ name, leader }) => `${name} ${leader}`).sort()).toEqual([
      'Larks true',
      'Owls false',
    ]);
    expect(body.assignments.flatMap(({ games }) => games.map(solved)).sort()).toEqual([
      'lost',
      'playing',
      'won',
    ]);
    expect(body.rooms.find(({ rank }) => rank === 1).total).toBeGreaterThanOrEqual(800);

    const [ended, open] = body.listGames.sort((a, b) => a.position - b.position);
    expect([['wren', 'robin'].includes(ended.answer), open.answer]).toEqual([true, null]);
    const { passwordHash, secondStep } = await site.db.user.findUnique({
      where: { id: zeb.id },
      include: { secondStep: true },
    });
    const unplayed = ended.answer === 'wren' ? '"robin"' : '"wren"';
    for (const secret of [passwordHash, secondStep.secret, unplayed, zeb.friend.email])
      expect(text).not.toContain(secret);
  });

  test('once deleted, is named only by open rooms and the log, and in a year by nothing', async () => {
    await zeb.submit('/settings/delete', { current: PASSWORD });
    const traces = () => columnsWith(zeb.id, zeb.name, zeb.email, 'Larks', idOf(zeb.list));
    expect(await traces()).toEqual([...IN_THE_LOG, 'AdminAction.subjectId', ...IN_ROOMS].sort());
    const living = await site.admin();
    const subjectId = await site.idOf(zeb.friend);
    await living.submit(`/admin/users/${subjectId}/rename`, { name: 'Wilhelmina' });
    await sweepAfter(1);
    expect(await site.db.adminAction.count({ where: { subjectId } })).toBeGreaterThan(0);
    expect(await traces()).toEqual(IN_THE_LOG);
    await sweepAfter(365);
    expect(await traces()).toEqual([]);

    const unused = { day: null, games: { none: {} }, tasks: { none: {} } };
    expect(await site.db.puzzle.count({ where: unused })).toBe(0);
  });
});

test('a removed member is in no table, and their missed word can be set again for another', async () => {
  const leader = await site.account();
  const { id, name, club, assignment } = await busyMember(site, leader, 'Ottoline Vex');
  expect(modelsOf(await columnsWith(id))).toEqual(
    expect.arrayContaining(['LoginCard', 'Release', 'Task']),
  );
  await leader.submit(`${club}/remove`, { people: id });
  expect(await columnsWith(id, name)).toEqual([]);

  const repeat = await leader.submit(`${assignment}/again`);
  expect((await leader.get(repeat)).status).toBe(200);
  const other = await enrol(site, club, 'Pip');
  await playThrough(site, other, assignment, { otter: '!' });
  expect(await leader.submit(`${assignment}/again`)).toBe(repeat);
  expect(await playThrough(site, other, repeat)).toMatchObject([{ word: 'otter' }]);
});

test('a guest’s rows all pass to the account that they log in to', async () => {
  const guest = await busyGuest(site, 'Xanthe Jory');
  const account = await site.account();
  const accountId = await site.idOf(account);
  const before = await tracesOf(site.db, guest.id);
  await guest.submit('/login', { email: account.email, password: PASSWORD });

  expect(await columnsWith(guest.id, guest.name)).toEqual([]);
  const after = await tracesOf(site.db, accountId);
  const lost = Object.keys(before).filter((column) => (after[column] ?? 0) < before[column]);
  // A complaint about the guest's name goes with that name.
  expect(lost).toEqual(['Report.userId']);
});

test('an old guest is swept from every table', async () => {
  const { id, name } = await busyGuest(site, 'Ysolde Marr');
  await sweepAfter(29);
  expect(await columnsWith(id)).toContain('Mistake.userId');
  await sweepAfter(3);
  expect(await columnsWith(id, name)).toEqual([]);
});
