import { english } from '../../../src/content/english/index.ts';
import { msg } from '../../../src/engine/message.ts';
import { Match } from '../../../src/games/match.ts';
import { tellTurn } from '../../../src/games/wheel/tell-turn.ts';
import { randomFor } from '../../support/random.ts';
import { scene } from '../../support/scene.ts';
import { say, worded } from '../../support/wording.ts';
import { move } from './specimen.ts';
import { BANKRUPT, CASH_500, HOLIDAY_500, LOSE_A_TURN, spinning, staged, wheel } from './staged.ts';

const NAMES = ['Ann', 'Ben', 'Cy'];
const present = (view, changes) => worded(wheel.present(view, scene(NAMES, changes)));
const board = (match, seat = match.seat) => present(match.view(seat));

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
  const contestants = state.contestants.with(1, { ...state.contestants[1], money: 1000 });
  return present(rules.view({ ...state, contestants, events }, 0, english));
}

describe('the status', () => {
  test('tells the player’s move, sums up each computer’s turn, and says what to do', () => {
    expect(afterComputers().status).toBe(
      'You called Y on $300 and missed. Ben found T and E, then missed with A. ' +
        'Cy spun Bankrupt. Spin the wheel.',
    );
  });

  test.each([
    [{ type: 'spin', wedge: LOSE_A_TURN, lost: 0 }, 'spun Lose a turn'],
    [{ type: 'spin', wedge: BANKRUPT, lost: 0 }, 'spun Bankrupt'],
    [{ type: 'spin', wedge: BANKRUPT, lost: 1500 }, 'spun Bankrupt and lost $1,500'],
    [{ type: 'spin', wedge: CASH_500, lost: 0 }, 'spun $500'],
    [{ type: 'spin', wedge: HOLIDAY_500, lost: 0 }, 'spun $500, with a seaside holiday to win'],
    [{ type: 'letter', wedge: CASH_500, letter: 'Y', found: 0 }, 'missed with Y'],
    [{ type: 'solve', text: 'ZOO', right: false }, 'tried “ZOO”, which is wrong'],
    [{ type: 'solve', text: 'ZOO', right: true }, 'solved it'],
    [{ type: 'pass' }, 'passed'],
  ])('tells a computer’s %j in the same words with or without a hit before it', (last, words) => {
    const hit = { type: 'letter', wedge: CASH_500, letter: 'T', found: 3 };
    const told = (...deeds) => say(tellTurn(deeds, 'Cy', english.alphabet));
    expect(told(last)).toBe(`Cy ${words}.`);
    expect(told(hit, last)).toBe(`Cy found T, then ${words}.`);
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
      'Ann solved it. Ann won with $700, plus 1,000 points for winning. The phrase was “LET’S GO TO THE ZOO”.',
    );
  });
});

/** What a piece looks like in a frame, as the browser reads its cues. */
const lookIn = (frame, cues, final) =>
  cues.slice(0, frame + 2).findLast((look) => look !== null) ?? final;

test('computers’ turns play out a frame at a time, and nothing shows before its frame', () => {
  const { captions, players, groups, consonants, vowels, blows } = afterComputers();
  const frames = captions.map(({ text }, frame) => {
    const isShown = ({ cues }) => lookIn(frame, cues, 'show') === 'show';
    const keys = [...consonants, ...vowels].filter((key) => key.called && isShown(key));
    return [
      text?.replace(/<.*?>|\u2060/g, ''),
      players.find((each) => lookIn(frame, each.standingCues, each.standing) === 'to play').name,
      lookIn(frame, players[1].moneyCues, players[1].money),
      groups[3].tiles.map((tile) => (isShown(tile) && tile.text) || '_').join(''),
      keys.map(({ letter }) => letter).join(''),
    ];
  });
  expect(frames).toEqual([
    ['You called Y on $300 and missed', 'Ann', '$0', '___', 'Y'],
    ['Ben spins…', 'Ben', '$0', '___', 'Y'],
    ['Ben spun $300', 'Ben', '$0', '___', 'Y'],
    ['Ben found 3 × T on $300: +$900', 'Ben', '$900', 'T__', 'TY'],
    ['Ben spins…', 'Ben', '$900', 'T__', 'TY'],
    ['Ben spun $300', 'Ben', '$900', 'T__', 'TY'],
    ['Ben bought 2 × E on $300: +$600, −$250 for the vowel', 'Ben', '$1,250', 'T_E', 'TYE'],
    ['Ben spins…', 'Ben', '$1,250', 'T_E', 'TYE'],
    ['Ben spun $300', 'Ben', '$1,250', 'T_E', 'TYE'],
    ['Ben bought A on $300 and missed: −$250', 'Ben', '$1,000', 'T_E', 'TYAE'],
    ['Cy spins…', 'Cy', '$1,000', 'T_E', 'TYAE'],
    ['Cy spun Bankrupt', 'Cy', '$1,000', 'T_E', 'TYAE'],
    [undefined, 'Ann', '$1,000', 'T_E', 'TYAE'],
  ]);
  expect(captions[blows.indexOf('bust') - 1].sound).toBe('crash');
});

test('the amounts in a player’s lines add up to their money, at every move', () => {
  const told = [];
  for (let seed = 0; seed < 20; seed++) {
    const match = new Match(wheel, {
      seed: String(seed),
      options: { humans: '2', computers: '1' },
    });
    const [random, totals] = [randomFor(`sums ${seed}`), { Ann: 0, Ben: 0, Cy: 0 }];
    while (!match.outcome) {
      const { lines, players } = board(match.play(move(match.view(match.seat), random)));
      for (const { text } of lines.filter(({ isNews }) => isNews)) {
        told.push(text);
        const [name] = text.match(/Ann|Ben|Cy/);
        for (const [, sign, amount] of text.matchAll(/(\+\u2060|−\u2060|lost )\$([\d,]+)/g))
          totals[name] += (sign[0] === '+' ? 1 : -1) * Number(amount.replaceAll(',', ''));
      }
      expect(players.map(({ money }) => Number(money.replace(/\D/g, '')))).toEqual(
        Object.values(totals),
      );
    }
  }
  for (const kind of [
    /found/,
    /bought \d/,
    /bought.*missed/,
    /called.*missed/,
    /Bankrupt and lost/,
    /car|holiday/,
  ])
    expect(told).toContainEqual(expect.stringMatching(kind));
});

test.each([
  [[], 'resigned', 'resigned'],
  [[0], 'ran out of time', 'out of time'],
])('with seats %j out of time, everyone is told that the first %s', (timedOut, words, label) => {
  const match = staged().resign(0);
  for (const seat of [0, 1]) {
    const { status, lines, players } = present(match.view(seat), { timedOut });
    expect(status).toContain(`Ann ${words}.`);
    expect([lines[0].text, players[0].standingLabel]).toEqual([
      `<strong>Ann</strong> ${words}`,
      label,
    ]);
  }
  expect(present(staged({ humans: 1 }).resign().view(), { timedOut }).status).toContain(
    `You ${words}.`,
  );
});

test('at a shared screen nobody is “you”, from the first spin to the win', () => {
  const match = spinning(CASH_500);
  const boards = [match.view(0), match.play('t').view(0), match.resign(0).view(1)];
  while (match.view().wedge === null) match.play('spin');
  boards.push(match.play('lets go to the zoo').view(1));
  for (const view of boards)
    expect(JSON.stringify(present(view, { shared: true }))).not.toMatch(/\byou/i);
});

test.each([
  [
    ['ＧＩＺＭＯ', 'Ben', msg('Gizmo')],
    ['ＧＩＺＭＯ (player 1)', 'Ben', 'Gizmo (computer)'],
  ],
  [
    ['player 2', msg('Player {number}', { number: '2' }), 'Cy'],
    ['player 2 (player 1)', 'Player 2 (player 2)', 'Cy'],
  ],
])('names that look alike are told apart: %j', (names, shown) => {
  const { players, status, lines } = present(staged({ computers: 1 }).play('pass').view(), {
    names,
  });
  expect(players.map(({ name }) => name)).toEqual(shown);
  expect(status).toBe(`${shown[0]} passed. It’s ${shown[1]}’s turn.`);
  expect(lines[0].text).toContain(shown[0]);
});

test('only a long name with no namesake may be cut short', () => {
  const names = ['Maximiliana Rose', 'Bartholomew Jr', 'bartholomew jr', msg('Sprocket')];
  const { players } = present(staged({ humans: 3, computers: 1 }).view(), { names });
  expect(players.map(({ isNameWhole }) => isNameWhole)).toEqual([false, true, true, true]);
});

test('a spin’s first frame is the same whatever it stops on, but for where the wheel is going', () => {
  for (const [wedge, label] of [
    [BANKRUPT, 'BANKRUPT'],
    [LOSE_A_TURN, 'LOSE A TURN'],
    [CASH_500, '$500'],
  ]) {
    const { captions, players, wheel } = board(
      spinning(wedge, { humans: 1, computers: 2, money: 1200 }),
    );
    expect(captions[0]).toMatchObject({ text: '<strong>You</strong> spin…', sound: 'spin' });
    expect(players.map((each) => lookIn(0, each.moneyCues, each.money))).toEqual([
      '$1,200',
      '$0',
      '$0',
    ]);
    expect(lookIn(0, players[0].standingCues, players[0].standing)).toBe('to play');
    // Angles run clockwise from the right, so the pointer at the top is at -90.
    expect(wheel.faces.find(({ angle }) => angle + lookIn(0, wheel.cues) === -90).label).toBe(
      label,
    );
  }
});

test('a person’s hit holds nothing back, and leaves the wheel still', () => {
  const match = spinning(HOLIDAY_500);
  const { rotation } = board(match).wheel;
  const { captions, wheel, players } = board(match.play('t'));
  expect(captions).toMatchObject([{ text: null, sound: 'good' }]);
  expect(wheel.cues).toEqual([rotation, null]);
  expect(players[0].prizes).toMatchObject([{ name: 'a seaside holiday', cues: ['wait', 'show'] }]);
});

test('only the dictionary’s words link to a meaning, and only once the game is over', () => {
  const match = staged({ phrase: 'LET’S GO, POP-UP ZOO!', called: 'GO' });
  const words = () => board(match, 0).groups.map(({ word }) => word);
  expect(words()).toEqual(Array(5).fill(null));
  match.play('lets go pop up zoo');
  expect(words()).toEqual([
    null,
    ...['GO', 'POP', 'UP', 'ZOO'].map((text) => ({ text, path: `/words/${text.toLowerCase()}` })),
  ]);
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
  const { groups, spoken } = board(staged({ phrase: 'POP-UP 2', called: 'O' }));
  expect(groups.map(({ tiles }) => tiles.length)).toEqual([4, 2, 1]);
  expect(spoken).toBe('Word 1: blank, O, blank, hyphen, 2 blanks. Word 2: 2.');
});

test('a shared result shows hits and misses, and names no letter', () => {
  const match = staged({ called: 'TYO', money: 2350, prizes: [HOLIDAY_500] });
  match.play('lets go to the zoo');
  const shared = (seat) => wheel.share(match.view(seat)).map(say).join('\n');
  expect(shared(0)).toBe('🎡🟩⬜🟩\n🏆 $2,350, with 7 letters still hidden 🏖️');
  expect(shared(1)).toBe('🎡\nNot solved');
});
