import type { Alphabet } from '../../engine/alphabet.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { livesThatCannotLose } from './lives.ts';
import { letterAt } from './places.ts';
import type { View } from './rules.ts';
import { isHit, missesIn, type Ending, type Guess } from './state.ts';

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

function describeGuess(guess: Guess, { entry }: View, alphabet: Alphabet): Message {
  const letter = guess.letter.toUpperCase();
  if (!isHit(guess)) return msg('There is no {letter}.', { letter });
  const showing = entry?.places.map((place) => letterAt(place, alphabet)) ?? [...guess.pattern];
  const places = showing.flatMap((char, at) => (char === guess.letter ? at + 1 : []));
  // Nobody counts their way to place 43 of a phrase.
  if (entry?.places.includes(' ')) {
    return msg('{letter} is in {count, plural, one {# place} other {# places}}.', {
      letter,
      count: places.length,
    });
  }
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

/** An entry is given as it was written, and may be in any language, so it links to no meaning. */
function describeEntry(answer: string, { turns, end }: View, loss: Message): Message {
  return end?.how === 'solved'
    ? msg(
        'You found “{answer}” {misses, plural, =0 {without a miss} one {with # miss} other {with # misses}}.',
        { answer, misses: missesIn(turns) },
      )
    : sentences(loss, msg('The answer was “{answer}”.', { answer }));
}

function describeStart({ length, entry }: View): Message {
  return entry && entry.places.length > length
    ? msg('Guess a letter.')
    : msg('Guess a letter of the {length, number}-letter word.', { length });
}

function describeLoss({ how }: Ending, outOfTime: boolean): Message {
  if (how !== 'resigned') return msg('No lives left.');
  return outOfTime ? msg('You ran out of time.') : msg('You resigned.');
}

function describeEnd(view: View, end: Ending, outOfTime: boolean): Message {
  const { adversary, turns, entry } = view;
  const loss = describeLoss(end, outOfTime);
  if (entry?.answer) return describeEntry(entry.answer, view, loss);
  const honest = adversary === 'honest';
  const word = end.word.toUpperCase();
  if (end.how === 'solved') return describeWin(word, missesIn(turns), honest);
  return sentences(
    loss,
    honest || wordsInPlay(view) === 1
      ? msg('The word was <define>{word}</define>.', { word })
      : msg('The word could have been <define>{word}</define>.', { word }),
  );
}

export function status(view: View, alphabet: Alphabet, outOfTime: boolean): Message {
  const { turns, end } = view;
  if (end) return describeEnd(view, end, outOfTime);
  const last = turns.at(-1);
  const size = wordsInPlay(view);
  return sentences(
    last ? describeGuess(last, view, alphabet) : describeStart(view),
    describeLives(livesLeft(view, alphabet)),
    size === null ? null : msg('{size, plural, one {# word} other {# words}} in play.', { size }),
  );
}
