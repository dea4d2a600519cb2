import type { Random } from '../../engine/chance.ts';
import type { Drill, Rehearsal } from '../../engine/drill.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok, refuse } from '../../engine/result.ts';
import { bare, fold, solves } from './answers.ts';
import { faultIn } from './coach/faults.ts';
import { read } from './coach/reading.ts';
import { BLANK, possibleLetters, timesIn } from './letters.ts';
import { meansOf, type Config, type State, type View, type Wheel } from './state.ts';

const ALONE: Config = { humans: 1, computers: 0, difficulty: '5' };
/** A caller picks among this many of the commonest letters left. */
const LETTERS_IN_MIND = 6;
/** How far under its level's share of blanks a board may be. */
const LEEWAY = 0.1;

/** By level: the share of the tiles that are blank. */
const BLANK_SHARES = [0.15, 0.22, 0.3, 0.37, 0.44, 0.51, 0.58, 0.65];

const blankShare = ({ pattern }: View): number => timesIn(pattern, BLANK) / bare(pattern).length;

/** Calls letters until the board has its level's blanks, and stops on a cash wedge. */
function playTo(
  game: Rehearsal<Wheel>,
  level: number,
  random: Random,
  { alphabet }: Pack,
): boolean {
  const share = at(BLANK_SHARES, level);
  while (!game.outcome) {
    const view = game.view();
    if (view.wedge === null) {
      game.play('spin');
      continue;
    }
    if (blankShare(view) <= share) return blankShare(view) > share - LEEWAY;
    const letters = possibleLetters(view.calls, meansOf(view), alphabet);
    if (letters.length === 0) return false;
    game.play(random.pick(letters.slice(0, LETTERS_IN_MIND)));
  }
  return false;
}

const tellPhrase = ({ phrase, shown = phrase }: State): Message =>
  msg('The phrase was “<define>{phrase}</define>”.', { phrase: shown });

/** An answer that fits the board, cut into the board's words. Those of the phrase itself are left out. */
function ownWords(answer: string, phrase: string, { alphabet, grammar }: Pack): string[] {
  let rest = bare(answer);
  return fold(phrase, alphabet)
    .split(grammar?.afterElision ? /[ ’]/ : ' ')
    .map(bare)
    .flatMap((word) => {
      const own = rest.slice(0, word.length);
      rest = rest.slice(word.length);
      return own === word ? [] : own;
    });
}

const isWord = (word: string, { words, grammar }: Pack): boolean =>
  words.accepted.has(word) || (grammar?.contractions.has(`${word}’`) ?? false);

const solve: Drill<Wheel> = {
  name: msg('Solve this board'),
  askFor: msg('The phrase'),
  configFor: () => ALONE,
  set: (game, level, random, pack) =>
    playTo(game, level, random, pack)
      ? { task: msg('Solve the phrase.'), answer: game.state.phrase }
      : null,
  mark(typed, { answer, view, pack }) {
    const text = fold(typed, pack.alphabet);
    if (solves(text, answer, pack.alphabet)) return ok({ right: true, why: msg('You solved it.') });
    // A slip of the fingers costs nothing.
    const misfit = faultIn(text, view, pack.alphabet);
    if (misfit && bare(text).length !== bare(view.pattern).length) return refuse(misfit);
    const given = ownWords(text, answer, pack).find((own) => !isWord(own.toLowerCase(), pack));
    if (given) return refuse(msg('{given} isn’t in the dictionary. Try another word.', { given }));
    return ok({
      right: !misfit,
      why: misfit ?? msg('It isn’t the phrase that was hidden, but it fits just as well.'),
    });
  },
  explain: ({ state }) => tellPhrase(state),
};

/** A letter with this share of the likeliest one's chance is as good a call. */
const AS_LIKELY = 0.9;
/** The coach must be this sure of its letter, or the drill would be a guess. */
const READABLE = 0.8;

function consonantsIn(view: View, pack: Pack): { letter: string; chance: number }[] {
  return read(view, pack)
    .letters.filter(({ letter }) => !pack.alphabet.isVowel(letter))
    .sort((a, b) => b.chance - a.chance);
}

const tellTimes = (letter: string, phrase: string): Message =>
  msg(
    '{letter} {times, plural, =0 {isn’t in the phrase} one {is there once} other {is there # times}}.',
    {
      letter,
      times: timesIn(phrase, letter),
    },
  );

const letter: Drill<Wheel> = {
  name: msg('Pick the letter'),
  configFor: () => ALONE,
  set(game, level, random, pack) {
    if (!playTo(game, level, random, pack)) return null;
    const [view, { phrase }] = [game.view(), game.state];
    const consonants = consonantsIn(view, pack);
    const [best] = consonants;
    if (!best || best.chance < READABLE || !phrase.includes(best.letter)) return null;
    // Calling the commonest letter left, without reading the board, must not do.
    const [commonest = ''] = possibleLetters(view.calls, 0, pack.alphabet);
    const isSafe = consonants.some(
      (odds) => odds.letter === commonest && odds.chance >= AS_LIKELY * best.chance,
    );
    if (isSafe || phrase.includes(commonest)) return null;
    return {
      task: msg('Read the board, and call a consonant that is on it.'),
      answer: best.letter,
    };
  },
  mark(given, { state: { phrase }, view, pack }) {
    const consonants = consonantsIn(view, pack);
    const odds = consonants.find((each) => each.letter === given);
    if (!odds) return refuse(msg('Call one consonant.'));
    if (phrase.includes(given)) return ok({ right: true, why: tellTimes(given, phrase) });
    return ok(
      odds.chance >= AS_LIKELY * at(consonants, 0).chance
        ? {
            right: true,
            why: msg('{given} isn’t there, but it looked as likely as any.', { given }),
          }
        : { right: false, why: tellTimes(given, phrase) },
    );
  },
  explain: ({ state, view, pack }) =>
    sentences(
      tellPhrase(state),
      msg('Its blanks hid {letters}.', {
        letters: possibleLetters(view.calls, Infinity, pack.alphabet).filter((each) =>
          state.phrase.includes(each),
        ),
      }),
    ),
};

export const drills = { solve, letter };
