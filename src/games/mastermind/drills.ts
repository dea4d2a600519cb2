import type { Random } from '../../engine/chance.ts';
import type { Drill, Rehearsal } from '../../engine/drill.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { at, ok } from '../../engine/result.ts';
import { clueFor, describeClue, type Clue, type Code } from './clue.ts';
import { deduction } from './coach/deductions.ts';
import { knowledgeFrom } from './coach/knowledge.ts';
import { clueIndex, encode, type Codes, type Encoded, type Space } from './coach/space.ts';
import type { Mastermind, View } from './rules.ts';

const ATTEMPTS = 20;
/** More would not fit a phone's screen. */
const MOST_ROWS = 7;

const known = ({ digits, rows }: View): ReturnType<typeof knowledgeFrom> =>
  knowledgeFrom(digits, rows);

/** Plays wrong guesses that fit the clues, until no more than `most` codes do. */
function narrowDown(game: Rehearsal<Mastermind>, most: number, random: Random): void {
  const secret = encode(game.state.secret);
  for (;;) {
    const { space, codes } = known(game.view());
    if (codes.length <= most) return;
    game.play(space.text(random.pick([...codes].filter((code) => code !== secret))));
  }
}

/** A row that is easy to read: it earns no pins, or only solid ones, or has all the digits. */
function plainGuess({ state }: Rehearsal<Mastermind>, space: Space, random: Random): Code {
  for (;;) {
    const guess = space.text(at(space.all, random.int(space.all.length)));
    const { numbers, locations } = clueFor(state.secret, guess);
    const isNew = guess !== state.secret && !state.rows.some((row) => row.guess === guess);
    if (isNew && (numbers === 0 || numbers === space.digits || locations === space.digits - 1))
      return guess;
  }
}

/** By level: the code's length, and how many easy rows follow those that settle it. */
const CRACK_LEVELS = [
  [3, 3],
  [3, 1],
  [3, 0],
  [4, 2],
  [4, 1],
  [4, 0],
  [5, 1],
  [5, 0],
] as const;

function whyNotTheCode(guess: Code, { rows }: View): Message {
  const index = rows.findIndex((row) => clueIndex(clueFor(guess, row.guess)) !== clueIndex(row));
  return msg('If the code were {guess}, guess {number} would have been told: {clue}.', {
    guess,
    number: index + 1,
    clue: describeClue(clueFor(guess, at(rows, index).guess)),
  });
}

const crack: Drill<Mastermind> = {
  name: msg('Crack the code'),
  configFor: (level) => ({ digits: at(CRACK_LEVELS, level)[0], attempts: ATTEMPTS }),
  set(game, level, random) {
    narrowDown(game, 1, random);
    const { space } = known(game.view());
    for (let row = 0; row < at(CRACK_LEVELS, level)[1]; row++)
      game.play(plainGuess(game, space, random));
    if (game.state.rows.length > MOST_ROWS) return null;
    return {
      task: msg('Only one code fits all of these clues. Find it.'),
      answer: game.state.secret,
    };
  },
  mark: (guess, { answer, view }) =>
    ok(
      guess === answer
        ? { right: true, why: msg('It fits every clue.') }
        : { right: false, why: whyNotTheCode(guess, view) },
    ),
  explain({ answer, view }) {
    const step = deduction(known(view));
    return sentences(
      msg('{answer} is the only code that would earn all of those pins.', { answer }),
      step && msg('One step towards it: {step}', { step }),
    );
  },
};

/** How many different clues a guess would get from these codes. */
const cluesFrom = (space: Space, codes: Codes, guess: Encoded): number =>
  space.sizes(codes, guess).filter(Boolean).length;

/** By level: the code's length, how many codes are left or one more, and whether one of them is a right answer. */
const TEST_LEVELS = [
  [3, 3, true],
  [3, 4, true],
  [4, 4, true],
  [4, 5, true],
  [4, 6, true],
  [4, 7, true],
  [4, 6, false],
  [4, 7, false],
] as const;

function byClue(guess: Code, view: View): Code[][] {
  const { space, codes } = known(view);
  return space.split(codes, encode(guess)).map((group) => [...group].map((c) => space.text(c)));
}

function drawn({ numbers, locations }: Clue): string | Message {
  return '●'.repeat(locations) + '○'.repeat(numbers - locations) || msg('no pins');
}

const test: Drill<Mastermind> = {
  name: msg('Choose the best test'),
  configFor: (level) => ({ digits: at(TEST_LEVELS, level)[0], attempts: ATTEMPTS }),
  set(game, level, random) {
    const [, count, amongThem] = at(TEST_LEVELS, level);
    narrowDown(game, count + 1, random);
    const { space, codes } = known(game.view());
    if (codes.length < count) return null;
    const spread = [...codes].map((code) => cluesFrom(space, codes, code));
    const own = spread.filter((clues) => clues === codes.length).length;
    // A code that leaves one pair is as quick as a perfect test that cannot win, so it must not be wrong.
    const isFair = amongThem
      ? own > 0 && own < codes.length
      : spread.every((clues) => clues < codes.length - 1);
    if (!isFair) return null;
    const answer = (amongThem ? codes : space.all).find(
      (guess) => cluesFrom(space, codes, guess) === codes.length,
    );
    if (answer === undefined) return null;
    const task = msg('Just {codes} fit. Play a guess that would get different pins from each.', {
      codes: [...codes].map((code) => msg('<b>{code}</b>', { code: space.text(code) })),
    });
    return { task, answer: space.text(answer) };
  },
  mark(guess, { view }) {
    const codes = byClue(guess, view).find(({ length }) => length > 1);
    return ok(
      codes
        ? { right: false, why: msg('{codes} would give {guess} the same pins.', { codes, guess }) }
        : { right: true, why: msg('Whatever pins it gets, you will know the code.') },
    );
  },
  explain: ({ answer, view }) =>
    sentences(
      msg('{answer} tells them apart.', { answer }),
      ...byClue(answer, view)
        .flat()
        .sort()
        .map((code) =>
          msg('<b>{code}</b> would give {pins}.', { code, pins: drawn(clueFor(code, answer)) }),
        ),
    ),
};

export const drills = { crack, test };
