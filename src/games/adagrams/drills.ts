import { accented } from '../../engine/accents.ts';
import type { Drill } from '../../engine/drill.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at, ok } from '../../engine/result.ts';
import { SKIP } from './notation.ts';
import { scoreOf } from './scoring.ts';
import { wordsIn } from './search.ts';
import type { Either } from './variants.ts';

const ONE_HAND = { dictionary: true, rounds: 1, people: 1 };
const OTHERS_SHOWN = 3;
const SKIPPED = ok({ right: false, why: msg('You skipped.') });

/** The everyday words of the open hand, best first. */
function everydayIn(view: Either['view'], pack: Pack): string[] {
  return wordsIn('hand' in view ? view.hand : (view.open?.hand ?? ''), pack.words.common, pack);
}

function alsoRight(words: readonly string[]): Message | null {
  const others = words.slice(1, 1 + OTHERS_SHOWN);
  if (others.length === 0) return null;
  return msg('{words} would do too.', {
    words: others.map((word) => msg('<define>{word}</define>', { word })),
  });
}

/** By level: the length to reach, and the fewest and most everyday words that reach it. */
const LONG_LEVELS = [
  [4, 30, Infinity],
  [5, 15, Infinity],
  [5, 4, 12],
  [6, 5, Infinity],
  [6, 2, 4],
  [7, 2, Infinity],
  [7, 1, 1],
  [8, 1, Infinity],
] as const;

const atLeast = (words: string[], length = 0): string[] =>
  words.filter((word) => word.length >= length).sort((a, b) => b.length - a.length);

function tellLength(word: string): Message {
  return msg('<define>{word}</define> has {length, plural, one {# letter} other {# letters}}.', {
    word,
    length: word.length,
  });
}

const long: Drill<Either> = {
  name: msg('Find the long word'),
  configFor: () => ONE_HAND,
  set(game, level, _random, pack) {
    const [target, fewest, most] = at(LONG_LEVELS, level);
    const words = atLeast(everydayIn(game.view(), pack), target);
    if (words.length < fewest || words.length > most) return null;
    const task = msg('Make a word of <b>{target, number} letters</b> or more.', { target });
    return { task, answer: at(words, 0), target };
  },
  mark: (word, { target = 0 }) =>
    word === SKIP ? SKIPPED : ok({ right: word.length >= target, why: tellLength(word) }),
  explain: ({ answer, target, view, pack }) =>
    sentences(tellLength(answer), alsoRight(atLeast(everydayIn(view, pack), target))),
};

/** By level: about how many everyday words beat the one that is given. */
const BEAT_LEVELS = [60, 35, 20, 12, 7, 4, 2, 1];

const scoringOver = (target: number, words: string[], pack: Pack): string[] =>
  words.filter((word) => scoreOf(word, pack) > target);

function tellScore(word: string, pack: Pack): Message {
  return msg('<define>{word}</define> scores {score, number}.', {
    word,
    score: scoreOf(word, pack),
  });
}

const beat: Drill<Either> = {
  name: msg('Beat this score'),
  configFor: () => ONE_HAND,
  set(game, level, _random, pack) {
    const wanted = at(BEAT_LEVELS, level);
    const words = everydayIn(game.view(), pack);
    const word = words[wanted];
    if (!word) return null;
    const target = scoreOf(word, pack);
    // Words that tie with it do not beat it.
    if (scoringOver(target, words, pack).length < 0.7 * wanted) return null;
    const task = msg('{word} scores <b>{target, number}</b>. Make a word that scores more.', {
      word: accented(word, pack),
      target,
    });
    return { task, answer: at(words, 0), target };
  },
  mark: (word, { target = 0, pack }) =>
    word === SKIP
      ? SKIPPED
      : ok({ right: scoreOf(word, pack) > target, why: tellScore(word, pack) }),
  explain: ({ answer, target = 0, view, pack }) =>
    sentences(
      tellScore(answer, pack),
      alsoRight(scoringOver(target, everydayIn(view, pack), pack)),
    ),
};

export const drills = { long, beat };
