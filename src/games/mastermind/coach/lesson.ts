import { isPoor, type Fault, type Lesson } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import type { Code } from '../clue.ts';
import type { Adviser } from './adviser.ts';
import { wasted } from './explain.ts';
import type { Contradiction, Judgement } from './judgement.ts';
import { encode } from './space.ts';
import { digitsIn } from './symmetry.ts';

export const faults = {
  repeat: {
    name: msg('Playing a guess again'),
    advice: msg('Look down the board before you guess.'),
    drill: 'crack',
  },
  'ruled-out': {
    name: msg('Using a digit that is ruled out'),
    advice: msg('Cross out the digits that the pins rule out.'),
    drill: 'crack',
  },
  'ignored-clue': {
    name: msg('Overlooking a clue'),
    advice: msg('Pretend that your guess is the code, and check it against each row.'),
    drill: 'crack',
  },
  'weak-test': {
    name: msg('A guess that tells little'),
    advice: msg('Pick a guess that would get different pins from different codes.'),
    drill: 'test',
  },
} satisfies Record<string, Fault>;

type Slip = Lesson & { fault: keyof typeof faults };

function praise({ adviser: { known }, played }: Judgement): Message {
  if (known.codes.length === 1) return msg('Only one code fitted every clue, and you found it.');
  if (known.played.length === 0) return msg('A good way to start.');
  return played.couldWin
    ? msg('A good guess: it fitted every clue so far.')
    : msg('A smart test: it couldn’t be the code, but it helped you to find it.');
}

/** What one row says outright against a guess: a digit that it has not, or has not there. */
function plainSlip(guess: Code, { row }: Contradiction): Slip | null {
  const { number, numbers, locations } = row;
  const isOut = (digit: string): boolean =>
    row.guess.includes(digit) ? numbers === 0 : numbers === guess.length;
  const digit = [...guess].find(isOut);
  if (digit) {
    const lesson = msg('You already knew from guess {number} that there was no {digit}.', {
      number,
      digit,
    });
    return { fault: 'ruled-out', lesson };
  }
  const place = [...guess].findIndex((each, index) => row.guess[index] === each);
  if (locations > 0 || place < 0) return null;
  const lesson = msg(
    'You already knew from guess {number} that the {digit} couldn’t be {place, select, 0 {first} 1 {second} 2 {third} 3 {fourth} other {fifth}}.',
    { number, digit: guess.charAt(place), place },
  );
  return { fault: 'ignored-clue', lesson };
}

function usesRuledOut({ known }: Adviser, guess: Code): boolean {
  return (digitsIn(known.space, [encode(guess)]) & ~digitsIn(known.space, known.codes)) !== 0;
}

function weakness({ adviser, played }: Judgement): Message {
  if (adviser.known.played.length === 0)
    return msg('A different mix of digits would have told you more.');
  return played.couldWin
    ? msg('It fitted every clue, but another guess would have told you more.')
    : msg('Another guess would have done more to tell the possible codes apart.');
}

function slipIn(judgement: Judgement): Slip {
  const { adviser, played, repeats, contradictions } = judgement;
  if (repeats) {
    const lesson = msg('You had already tried this, as guess {repeats}.', { repeats });
    return { fault: 'repeat', lesson };
  }
  // Going against a clue is no fault where the coach's own guess does.
  const shouldFit = adviser.best.couldWin && !played.couldWin;
  const digits = usesRuledOut(adviser, adviser.best.guess) ? [] : wasted(judgement);
  const plain = contradictions
    .flatMap((contradiction) => plainSlip(played.guess, contradiction) ?? [])
    .find(({ fault }) => shouldFit || (fault === 'ruled-out' && digits.length > 0));
  if (plain) return plain;
  if (digits.length > 0) {
    const lesson = msg('The clues had already ruled out {digits}.', { digits });
    return { fault: 'ruled-out', lesson };
  }
  if (shouldFit) {
    const row = at(contradictions, 0).row.number;
    const lesson = msg('It didn’t fit the pins from guess {row}, so it couldn’t win.', { row });
    return { fault: 'ignored-clue', lesson };
  }
  return { fault: 'weak-test', lesson: weakness(judgement) };
}

export function lessonOf(judgement: Judgement): Lesson {
  return isPoor(judgement.grade) ? slipIn(judgement) : { lesson: praise(judgement), fault: null };
}
