import type { Alphabet } from '../../engine/alphabet.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { livesThatCannotLose } from './lives.ts';
import type { View } from './rules.ts';
import { isHit, missesIn, type Guess } from './state.ts';

/** Null for a player who cannot lose. */
export function livesLeft({ lives, turns }: View, alphabet: Alphabet): number | null {
  return lives >= livesThatCannotLose(alphabet) ? null : lives - missesIn(turns);
}

/** The size of the family kept after this many guesses. Null while the curtain hides it. */
export function wordsInPlay({ turns, sortings }: View, guesses = turns.length): number | null {
  const pattern = turns[guesses - 1]?.pattern;
  return sortings?.[guesses - 1]?.families.find((kept) => kept.pattern === pattern)?.size ?? null;
}

function describeLives(left: number | null): Message {
  return left === null
    ? msg('You cannot lose.')
    : msg('{left, plural, one {# life} other {# lives}} left.', { left });
}

function describeGuess(guess: Guess): Message {
  const letter = guess.letter.toUpperCase();
  if (!isHit(guess)) return msg('There is no {letter}.', { letter });
  const places = [...guess.pattern].flatMap((char, at) => (char === guess.letter ? at + 1 : []));
  return msg('{letter} is in {count, plural, one {place} other {places}} {places}.', {
    letter,
    count: places.length,
    places,
  });
}

function describeWin(word: string, misses: number, honest: boolean): Message {
  return honest
    ? msg(
        'You found <define>{word}</define> {misses, plural, =0 {without a miss} one {with # miss} other {with # misses}}.',
        { word, misses },
      )
    : msg(
        'You cornered <define>{word}</define> {misses, plural, =0 {without a miss} one {with # miss} other {with # misses}}.',
        { word, misses },
      );
}

function describeEnd(view: View, end: NonNullable<View['end']>): Message {
  const { adversary, turns } = view;
  const honest = adversary === 'honest';
  const word = end.word.toUpperCase();
  if (end.how === 'solved') return describeWin(word, missesIn(turns), honest);
  return sentences(
    end.how === 'resigned' ? msg('You resigned.') : msg('No lives left.'),
    honest || wordsInPlay(view) === 1
      ? msg('The word was <define>{word}</define>.', { word })
      : msg('The word could have been <define>{word}</define>.', { word }),
  );
}

export function status(view: View, alphabet: Alphabet): Message {
  const { length, turns, end } = view;
  if (end) return describeEnd(view, end);
  const last = turns.at(-1);
  const size = wordsInPlay(view);
  return sentences(
    last
      ? describeGuess(last)
      : msg('Guess a letter of the {length, number}-letter word.', { length }),
    describeLives(livesLeft(view, alphabet)),
    size === null ? null : msg('{size, plural, one {# word} other {# words}} in play.', { size }),
  );
}
