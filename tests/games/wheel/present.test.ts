import { BANKRUPT, HOLIDAY_500, spinning, staged, wheel } from './staged.ts';

const NAMES = ['Ann', 'Ben', 'Cy'];
const board = (match, seat = match.seat) => wheel.present(match.view(seat), NAMES);

/** A person misses, one computer finds T and E and then misses, and the other goes bankrupt. */
function afterComputers() {
  const { state, rules } = staged({ humans: 1, computers: 2, called: 'YTEA', wedge: null });
  const spin = (wedge) => ({ type: 'spin', wedge, lost: 0 });
  const call = (letter, found) => ({ type: 'letter', wedge: 2, letter, found });
  const moves = [
    [0, spin(2)],
    [0, call('Y', 0)],
    [1, spin(2)],
    [1, call('T', 3)],
    [1, spin(2)],
    [1, call('E', 2)],
    [1, spin(2)],
    [1, call('A', 0)],
    [2, spin(BANKRUPT)],
  ];
  const events = moves.map(([seat, deed], index) => ({ number: index + 1, seat, deed }));
  return wheel.present(rules.view({ ...state, events }, 0), NAMES);
}

describe('the status', () => {
  test('tells the player’s move, sums up each computer’s turn, and says what to do', () => {
    expect(afterComputers().status).toBe(
      'You called Y on $300 and missed. Ben found T and E, then missed with A. ' +
        'Cy spun Bankrupt. Spin the wheel.',
    );
  });

  test('calls people by name when there are several, and tells the others whose turn it is', () => {
    const match = spinning(BANKRUPT, { money: 1200 });
    const news = 'Ann spun Bankrupt and lost $1,200.';
    expect(board(match, 1).status).toBe(`${news} Ben, spin the wheel.`);
    expect(board(match, 0).status).toBe(`${news} It’s Ben’s turn.`);
  });

  test('says so when no letter can be afforded', () => {
    expect(board(staged({ humans: 1, called: 'BCDFGHJKLMNPQRSTVWXYZ' })).status).toMatch(
      /Only vowels are left, at \$250 each\. Solve or pass\.$/,
    );
  });

  test('names the winner and the phrase at the end', () => {
    expect(board(staged({ money: 700 }).play('lets go to the zoo'), 1).status).toBe(
      'Ann solved it. Ann won with $700. The phrase was “LET’S GO TO THE ZOO”.',
    );
  });
});

test('computers’ turns are told move by move, and their letters turn over in step', () => {
  const { lines, runs } = afterComputers();
  expect(lines.map(({ beat, who, text }) => `${beat} ${who} ${text}`)).toEqual([
    '0 You called Y on $300 and missed',
    '1 Ben found 3 × T on $300: +$900',
    '2 Ben bought 2 × E on $300: +$600',
    '3 Ben bought A on $300 and missed',
    '4 Cy spun Bankrupt',
  ]);
  expect(runs[3].tiles.map(({ text, beat }) => [text, beat])).toEqual([
    ['T', 1],
    ['', undefined],
    ['E', 2],
  ]);
});

test('the wheel turns to the person’s wedge, however many computers spin afterwards', () => {
  const match = spinning(BANKRUPT, { humans: 1, computers: 2 });
  const { faces, angle, turning } = board(match).wheel;
  expect(match.log.length).toBeGreaterThan(2);
  expect([faces.find((face) => face.angle === angle).label, turning]).toEqual(['BANKRUPT', true]);
});

test('while the wheel turns, the board has everyone’s money from before the spin', () => {
  const { podiums } = board(spinning(BANKRUPT, { humans: 1, computers: 2, money: 1200 }));
  expect(podiums[0].money).toBe('$0');
  expect(podiums.map(({ money, moneyBefore }) => moneyBefore ?? money)).toEqual([
    '$1,200',
    '$0',
    '$0',
  ]);
});

test('one spin is told from the next, and nothing is held back after a letter', () => {
  const match = spinning(HOLIDAY_500);
  const { phase } = board(match).wheel;
  expect(board(match.play('t')).podiums[0].moneyBefore).toBeUndefined();
  expect(board(match.play('spin')).wheel.phase).not.toBe(phase);
});

test('the wheel stays still while a letter is called', () => {
  const match = spinning(HOLIDAY_500);
  const { spin, angle } = board(match).wheel;
  expect(board(match.play('t')).wheel).toMatchObject({ spin, angle, turning: false });
});

test('only letters that can be played are offered', () => {
  const offered = (position) => {
    const { consonants, vowels } = board(staged(position));
    return [...consonants, ...vowels].flatMap((key) => (key.playable ? key.letter : [])).join('');
  };
  expect(offered({ called: 'BCDFGHJKLMNPQRSTA', money: 250 })).toBe('VWXYZEIOU');
  expect(offered({ called: 'BCDFGHJKLMNPQRSTA', money: 249 })).toBe('VWXYZ');
  expect(offered({ wedge: null, money: 250 })).toBe('');
});

test('the board may break after a hyphen, and is spelt out for a screen reader', () => {
  const { runs, spoken } = board(staged({ phrase: 'POP-UP 2', called: 'O' }));
  expect(runs.map(({ tiles }) => tiles.length)).toEqual([4, 2, 1]);
  expect(spoken).toBe('Word 1: blank, O, blank, hyphen, 2 blanks. Word 2: 2.');
});

test('a shared result shows hits and misses, and names no letter', () => {
  const match = staged({ called: 'TYO', money: 2350, prizes: [HOLIDAY_500] });
  match.play('lets go to the zoo');
  expect(wheel.share(match.view(0))).toBe('🎡🟩⬜🟩\n🏆 $2,350, with 7 letters still hidden 🏖️');
  expect(wheel.share(match.view(1))).toBe('🎡\nNot solved');
});
