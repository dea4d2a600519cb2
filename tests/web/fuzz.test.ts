import { randomFor } from '../support/random.ts';
import { useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const MOVES = 120;
const FORMS = 50;
const SCRAPS = [
  ...' \t\n,.-+"\'\\/%&=?*()[]{}<>$_:;!0189aAzZ',
  // Letters that grow, vanish or turn into ASCII when their case or form is changed.
  ...'ßİıſKﬃ\ufdfaéＡ１½²٣\u0301\u200b\u202e\ufeff\u2028\u007f🎲',
  ...[
    '(resign)',
    '__proto__',
    'constructor',
    'NaN',
    '1e3',
    '0x10',
    '-0',
    '<b id=fuzz>',
    '<%= 1 %>',
  ],
  '9'.repeat(25),
];

/** Text near enough to a good value to get past a parser's first check. */
function mangle(good, random) {
  const chars = [...String(good)];
  for (let edits = 1 + random.int(3); edits > 0; edits--) {
    const scrap = random.pick(['', random.pick(SCRAPS), random.pick(SCRAPS), good]);
    const times = random.pick([1, 1, 1, 1, 2, 40]);
    chars.splice(random.int(chars.length + 1), random.int(3), String(scrap).repeat(times));
  }
  return [...chars.join('')].slice(0, 300).join('');
}

function goodValue(option, random) {
  if (option.type === 'number') return option.min + random.int(option.max - option.min + 1);
  if (option.type === 'select') return random.pick(option.choices).value;
  return option.type === 'checkbox' ? 'on' : random.pick(['2', 'Ann, Ben']);
}

function expectSound(answer, sent) {
  expect([sent, answer.status]).toEqual([sent, answer.status === 303 ? 303 : 422]);
  if (answer.status === 422) expect([sent, answer.read('.error, .notice')]).not.toEqual([sent, '']);
  expect(answer.$('#fuzz')).toHaveLength(0);
}

describe.each(specimens)('$kind', ({ game, kind, move }) => {
  const site = useSite({ RATE_LIMIT_SCALE: '1000' });
  const presets = Object.keys(game.rules.presets);

  test('a mangled move is played, or is refused with a reason and changes nothing', async () => {
    const player = site.visitor();
    let path, page;
    let refused = 0;
    for (let tries = 0; tries < MOVES; tries++) {
      // A seed for each try, since the deal differs from run to run. A failure prints its move.
      const random = randomFor(`move ${kind} ${tries}`);
      if (page?.result !== 'playing') {
        path = await player.start(kind, { preset: random.pick(presets) });
        page = await player.get(path);
      }
      const { referee, state, row, puzzle } = await site.peek(path);
      const good = move(referee.view(state, 0), random);
      const text = tries % 6 === 5 ? good : mangle(good, random);
      const answer = await player.post(`${path}/moves`, { move: text, turn: page.turn });
      expectSound(answer, text);

      const after = await site.peek(path);
      if (answer.status === 422) {
        refused++;
        expect(after.row).toEqual(row);
        continue;
      }
      const log = await site.store.log(row.id);
      expect(referee.replay(JSON.parse(puzzle.firstState), log).at(-1)).toEqual(after.state);
      page = await player.get(path);
      expect([text, page.status]).toEqual([text, 200]);
    }
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(MOVES);
  });

  test('mangled options start a game that can be shown, or are refused with a reason', async () => {
    const random = randomFor(`options ${kind}`);
    const player = site.visitor();
    const statuses = new Set();
    const sometimesMangled = (good) => (random.int(3) === 0 ? mangle(good, random) : good);
    for (let tries = 0; tries < FORMS; tries++) {
      const form = { kind, preset: sometimesMangled(random.pick(presets)) };
      for (const option of game.options?.fields ?? [])
        if (random.int(3) > 0) form[option.name] = sometimesMangled(goodValue(option, random));

      const answer = await player.post(
        game.table && tries % 3 === 0 ? '/tables' : `/play/${kind}`,
        form,
      );
      expectSound(answer, form);
      statuses.add(answer.status);
      // The game's own page offers the last options again.
      for (const path of answer.status === 303 ? [answer.headers.location, `/play/${kind}`] : [])
        expect([form, (await player.get(path)).status]).toEqual([form, 200]);
    }
    expect(statuses).toEqual(new Set([303, 422]));
  });
});
