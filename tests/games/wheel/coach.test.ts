import { english } from '../../../src/content/english/index.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { formatMove } from '../../../src/games/wheel/notation.ts';
import { worded } from '../../support/wording.ts';
import { BANKRUPT, CASH_500, knowing, spinning, staged, wheel } from './staged.ts';

/** With S_A_E showing, H is in 4 words of 5, K in 2 and T in 1. A word on no list takes about 1%. */
const WORDS = knowing('shake shame shape shave stake fig');
const EARLY = { phrase: 'SHAKE', called: 'SAE' };
const PLAIN = { phrase: 'FIG SHAKE', called: 'SAEKH' };

const hint = (position) => worded(wheel.coach.hint(staged(position).view(), WORDS));

/** Reviews the first player's moves, each made on $500, in a game that then ends. */
function review(position, ...moves) {
  const match = staged(position);
  const turns = moves.map((text) => {
    match.state = { ...match.state, turn: 0, wedge: CASH_500 };
    const before = match.view();
    return { before, move: match.referee.parse(text).value, after: match.play(text).view() };
  });
  for (let seat = 0; !match.outcome; seat++) match.resign(seat);
  return worded(wheel.coach.review(turns, match.view(), WORDS));
}
const verdict = (position, ...moves) => review(position, ...moves).verdicts.at(-1);

test('the coach and Expert never read the phrase bank', () => {
  const pack = {
    ...english,
    // A copy, so that the index too is built under guard.
    words: { ...english.words },
    get phrases() {
      throw new Error('The phrase bank was read');
    },
  };
  const match = new Match(wheel, { preset: 'solo' });
  while (!match.outcome) {
    const { move } = wheel.coach.hint(match.view(), pack);
    expect(formatMove(wheel.computer(match.view(), 'expert', null, pack))).toBe(move);
    match.play(move);
  }
  const turns = turnsOf(match.referee, match.first, match.log, 0);
  expect(wheel.coach.review(turns, match.view(), pack).skill).toBe(100);
});

describe('a hint', () => {
  test('calls the letter that most fitting words share, and its nudge only points at the word', () => {
    const { move, nudge, why } = hint(EARLY);
    expect([move, why]).toEqual(['H', expect.stringContaining('79% likely')]);
    expect(nudge.replaceAll('\u202f', '')).toContain('Only 5 known words fit word 1 (S_A_E)');
    expect(nudge).not.toMatch(/\bH\b|SHA/);
  });

  test('goes over 99% only for the last letter of all, which the board proves', () => {
    // B__G__N looks like BARGAIN, but there is no R.
    const match = staged({ phrase: 'BELGIAN WAFFLES', called: 'BGNWFS' });
    const [before, move] = [match.view(), { type: 'letter', letter: 'R' }];
    const after = match.play('r').view();
    const { verdicts } = wheel.coach.review([{ before, move, after }], after, english);
    expect(worded(verdicts[0].detail.letters)).toContainEqual(
      expect.objectContaining({ letter: 'R', chance: '99%' }),
    );
    const last = { phrase: 'ZZZ', called: 'ABCDEFGHIJKLMNOPQRSTUVWXY' };
    expect(hint(last).why).toMatch(/^Z is over 99% likely/);
  });

  test('says so when it means only a part of a hyphenated word', () => {
    expect(hint({ ...EARLY, phrase: 'SHAKE-AS' }).nudge).toContain('fit part of word 1 (');
  });

  test('buys a vowel only with the money for it', () => {
    const vocabulary = knowing('bat cat hat mat pat rat sat vat');
    const move = (money) =>
      wheel.coach.hint(staged({ phrase: 'CAT', called: 'T', money }).view(), vocabulary).move;
    expect(move(250)).toBe('A');
    expect(move(249)).not.toMatch(/^[AEIOU]$/);
  });

  test('solves once one reading stands out, without the nudge giving it away', () => {
    const { move, nudge } = hint(PLAIN);
    expect(move).toBe('"FIG SHAKE"');
    expect(nudge).not.toContain('FIG');
  });

  test('calls the last letter rather than solving, since that pays too', () => {
    expect(hint({ ...PLAIN, called: 'SAEKHIG' }).move).toBe('F');
    expect(hint({ ...PLAIN, called: 'SAEKHFG', money: 250 }).move).toBe('I');
    expect(hint({ ...PLAIN, called: 'SAEKHFG', money: 0 }).move).toBe('"FIG SHAKE"');
  });
});

describe('a review', () => {
  test.each([
    ['H', 'best'],
    ['K', 'mistake'],
    ['Z', 'blunder'],
    ['pass', 'blunder'],
  ])('grades %s as %s where H is in 4 words of 5, and K in 2', (move, grade) => {
    const found = verdict(EARLY, move);
    expect(found).toMatchObject({ grade, best: 'H', estimate: true });
    expect(found.possible).toMatch(/^2 tiles were blank.* 5 ways\.$/);
  });

  test('grades a letter the same whether it hit or missed', () => {
    for (const move of 'HT') {
      expect(verdict({ ...EARLY, phrase: 'STAKE' }, move)).toEqual(verdict(EARLY, move));
    }
  });

  test('gives the chance of every letter not yet called, and marks both choices', () => {
    const { letters } = verdict(EARLY, 'K').detail;
    expect(letters).toHaveLength(23);
    expect(letters.slice(0, 2)).toMatchObject([
      { letter: 'H', chance: '79%', by: 'coach' },
      { letter: 'K', chance: '40%', by: 'you' },
    ]);
  });

  test('marks the move at which the phrase could first have been solved', () => {
    const position = { phrase: 'FIG SHAKE', called: 'SAE' };
    const { verdicts, summary } = review(position, 'H', 'K', 'G', 'F', 'fig shake');
    const standings = verdicts.map(({ detail }) => detail.answer?.standing);
    expect(standings).toEqual([undefined, undefined, 'first', 'right', 'right']);
    expect(summary.skill).toContain('could have been solved at move 3, with 3 tiles still blank');
  });

  test('faults a sure letter on a readable board only if a rival could solve', () => {
    expect(verdict({ ...PLAIN, humans: 1, computers: 2 }, 'G').grade).toBe('good');
    expect(verdict({ ...PLAIN, humans: 2 }, 'G').grade).toBe('inaccuracy');
  });

  test('never faults a right answer, even one that the coach could not see', () => {
    const { grade, why } = verdict({ phrase: 'GULLIVER', called: 'L' }, 'gulliver');
    expect([grade, why]).toEqual(['best', expect.stringContaining('before the coach')]);
  });

  test.each([
    [['shakes'], 'Your answer had 6 letters, and the board had room for 5.'],
    [['shaky'], 'Your answer had Y where E showed.'],
    [['s4ake'], '4 isn’t a letter in this game, so it couldn’t be under a blank.'],
    [['seake'], 'E had been called, so it couldn’t be under a blank.'],
    [['shame', 'Shame!'], 'That answer had already been tried.'],
  ])('calls the answer %j a blunder, and says what ruled it out', (moves, why) => {
    expect(verdict(EARLY, ...moves)).toMatchObject({ grade: 'blunder', why });
  });

  test('does not say what the coach had while others are still playing', () => {
    const match = staged(PLAIN);
    const turn = { before: match.view(), move: { type: 'pass' }, after: match.play('pass').view() };
    expect(worded(wheel.coach.review([turn], match.resign().view(), WORDS)).summary.skill).toBe(
      'By the coach’s estimates you made 0 sound moves out of 1.',
    );
  });

  test('takes skill from the choices: half the coach’s chance, then all of it, makes 75', () => {
    expect(review(EARLY, 'K', 'shake').skill).toBe(75);
  });

  test('sets the wedges and the hits against what could be expected', () => {
    const luck = (wedge, ...moves) => {
      const match = spinning(wedge, { ...EARLY, humans: 1 });
      const first = staged({ ...EARLY, humans: 1, wedge: null }).state;
      match.play(...moves).resign();
      return worded(
        wheel.coach.review(turnsOf(match.referee, first, match.log, 0), match.view(), WORDS),
      );
    };
    // 21 wedges of 24 are cash, and they add up to $12,000.
    expect(luck(BANKRUPT).summary.luck).toBe(
      'Fortune was against you: 1 spin gave 0 cash wedges (0.9 expected).',
    );
    const { summary, verdicts } = luck(CASH_500, 'K');
    expect(verdicts[0]).toBeNull();
    expect(summary.luck).toContain('averaging $500 ($571 is usual)');
    expect(summary.luck).toContain('1 letter gave 1 hit (about 0.4 expected)');
  });
});
