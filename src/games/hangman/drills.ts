import type { Random } from '../../engine/chance.ts';
import type { Drill, Rehearsal } from '../../engine/drill.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import { withAccentsOf } from './accents.ts';
import { positionOf } from './coach/position.ts';
import { capitals, named, namedFirst } from './coach/wording.ts';
import { BLANK, indexed, patternOf } from './lexicon.ts';
import { configOf, type Hangman, type View } from './rules.ts';
import { sensiblePlayer } from './sensible-player.ts';
import { guessedIn, type Config } from './state.ts';

const EXAMPLES = 4;

/** The whole list, since a drill needs no fair deal. */
const dealOf = (length: number, pack: Pack): Config => ({
  ...configOf('honest', length, pack),
  wholeList: true,
});

const blanksIn = ({ pattern }: View): number => pattern.split(BLANK).length - 1;

/** Plays as a person might, up to the first position that suits. False if the game ends first. */
function playUntil(
  game: Rehearsal<Hangman>,
  suits: (view: View) => boolean,
  random: Random,
  pack: Pack,
): boolean {
  const guess = sensiblePlayer(pack, random);
  while (!game.outcome) {
    const view = game.view();
    if (suits(view)) return true;
    game.play(guess(view.pattern, guessedIn(view.turns)));
  }
  return false;
}

const fits = (word: string, { pattern, turns }: View): boolean =>
  word.length === pattern.length && patternOf(word, guessedIn(turns)) === pattern;

const listed = (words: readonly string[]): Message[] =>
  words.slice(0, EXAMPLES).map((word) => msg('<define>{word}</define>', { word: capitals(word) }));

/** A letter in this share of as many words as the safest is as safe, for all that a person can tell. */
const AS_SAFE = 0.85;

/**
 * A player cannot know which words are on the game's list, so a letter is right if it is among the
 * safest there, or among all everyday words.
 */
function safeLetters(view: View, pack: Pack): string[] {
  const { words, holders } = positionOf(view, pack);
  const untried = [...holders.keys()];
  const fitting = indexed(
    pack.words.common.filter((word) => fits(word, view)),
    pack.alphabet,
  );
  const everyday = withAccentsOf(view.shown ?? view.pattern, fitting, pack);
  const safest = [words, everyday].flatMap((list) => {
    const counts = untried.map((letter) => list.filter(({ word }) => word.includes(letter)).length);
    return untried.filter((_, index) => at(counts, index) >= AS_SAFE * Math.max(...counts));
  });
  return [...new Set(safest)];
}

function tellShare(letter: string, view: View, pack: Pack): Message {
  const { words, holders } = positionOf(view, pack);
  return msg(
    '{letter} is in {some, plural, =0 {none} other {#}} of the {total, number} words on the game’s list that fit.',
    { letter: namedFirst(letter), some: holders.get(letter) ?? 0, total: words.length },
  );
}

/** By level: the blanks, the fewest words that fit, and whether the commonest letter left is wrong. */
const LETTER_LEVELS = [
  [2, 2, false],
  [2, 3, false],
  [3, 3, false],
  [2, 3, true],
  [3, 3, true],
  [3, 6, true],
  [4, 6, true],
  [4, 12, true],
] as const;
/** The safest letter is in at least this share of the words, and has at most one rival. */
const CLEAR = 0.6;

const letter: Drill<Hangman> = {
  name: msg('The safest letter'),
  configFor: (level, random, pack) => dealOf(at(LETTER_LEVELS, level)[0] + 2 + random.int(3), pack),
  set(game, level, random, pack) {
    const [blanks, fewest, isTrap] = at(LETTER_LEVELS, level);
    if (!playUntil(game, (view) => blanksIn(view) <= blanks, random, pack)) return null;
    const view = game.view();
    const { words, holders } = positionOf(view, pack);
    const [answer, held] = at([...holders], 0);
    if (blanksIn(view) < blanks || words.length < fewest || held < CLEAR * words.length)
      return null;
    const safe = safeLetters(view, pack);
    const commonest = pack.alphabet.byFrequency.find((each) => holders.has(each.toLowerCase()));
    if (safe.length > 2 || (isTrap && safe.includes(commonest?.toLowerCase() ?? ''))) return null;
    return { task: msg('Several words fit. Guess the letter that most of them have.'), answer };
  },
  mark(given, { view, pack }) {
    const right = safeLetters(view, pack).includes(given);
    const { holders } = positionOf(view, pack);
    const onlyEveryday =
      right && (holders.get(given) ?? 0) < AS_SAFE * Math.max(...holders.values());
    const why = onlyEveryday
      ? msg('Among everyday words that fit, {letter} is about as safe as any.', {
          letter: named(given),
        })
      : tellShare(given, view, pack);
    return ok({ right, why });
  },
  explain({ answer, view, pack }) {
    const words = positionOf(view, pack).words.map(({ word }) => word);
    return sentences(
      tellShare(answer, view, pack),
      msg('Think of {words}.', { words: listed(words.filter((word) => word.includes(answer))) }),
    );
  },
};

/** By level: the word's length, and its blanks. */
const WORD_LEVELS = [
  [5, 1],
  [6, 2],
  [7, 2],
  [6, 3],
  [7, 3],
  [8, 4],
  [7, 4],
  [8, 5],
] as const;

function whyItMisfits(word: string, { pattern, turns }: View): Message {
  const shown = patternOf(word, guessedIn(turns));
  const place = [...pattern].findIndex((char, index) => char !== shown[index]);
  const [given, wanted] = [capitals(word.charAt(place)), capitals(pattern.charAt(place))];
  return wanted === BLANK
    ? msg('{given} has been guessed, so it can’t be in a blank.', { given })
    : msg('Your word has {given} where the board shows {wanted}.', { given, wanted });
}

const word: Drill<Hangman> = {
  name: msg('Name the word'),
  askFor: msg('The word'),
  configFor: (level, _random, pack) => dealOf(at(WORD_LEVELS, level)[0], pack),
  set(game, level, random, pack) {
    const [, blanks] = at(WORD_LEVELS, level);
    if (!playUntil(game, (view) => blanksIn(view) <= blanks, random, pack)) return null;
    const view = game.view();
    if (blanksIn(view) < blanks || positionOf(view, pack).words.length > 1) return null;
    const task = msg('Name a word that fits. The blanks hold only letters not yet guessed.');
    return { task, answer: game.state.word };
  },
  mark(typed, { view, pack }) {
    const given = pack.alphabet.spell(tidy(typed).replace(/[\s\p{P}]/gu, ''));
    const [guess, { length }] = [given.toLowerCase(), view.pattern];
    if (guess.length !== length)
      return refuse(msg('Type the whole word. It has {length, number} letters.', { length }));
    if (!pack.words.accepted.has(guess))
      return refuse(msg('{given} isn’t in the dictionary. Try another word.', { given }));
    return ok(
      fits(guess, view)
        ? { right: true, why: msg('<define>{given}</define> fits the board.', { given }) }
        : { right: false, why: whyItMisfits(guess, view) },
    );
  },
  explain: ({ answer }) =>
    msg('<define>{word}</define> is the one word on the game’s list that fits.', {
      word: capitals(answer),
    }),
};

export const drills = { letter, word };
