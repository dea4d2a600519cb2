import { isPoor, type Fault, type Grade, type Lesson, type Turn } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Wheel } from '../state.ts';
import { faultIn } from './faults.ts';
import type { Plan } from './plan.ts';
import type { Reading } from './reading.ts';

export const faults = {
  unlikely: {
    name: msg('An unlikely letter'),
    advice: msg('Pick one word, think what it could be, and call a letter from it.'),
    drill: 'letter',
  },
  slow: {
    name: msg('Waiting too long to solve'),
    advice: msg('Read the whole board aloud before each call.'),
    drill: 'solve',
  },
  misfit: {
    name: msg('An answer that doesn’t fit'),
    advice: msg('Check your answer against the tiles, and against the letters called.'),
    drill: 'solve',
  },
  hasty: {
    name: msg('A risky answer'),
    advice: msg('If a word could be several things, call a letter that would settle it.'),
    drill: 'solve',
  },
  pass: {
    name: msg('Passing'),
    advice: msg('A miss costs the same as a pass, so have a try.'),
    drill: 'letter',
  },
} satisfies Record<string, Fault>;

export function deedOf({ before, move, after }: Turn<Wheel>): { deed?: Message } {
  if (move.type === 'pass') return { deed: msg('You passed') };
  if (move.type !== 'solve') return {};
  // An answer is stored without accents, and only the right one's are known.
  const text = (after.end?.winner === before.seat && after.shown) || move.text;
  return { deed: msg('You tried “{text}”', { text }) };
}

function praise({ before, move, after }: Turn<Wheel>, plan: Plan): Message {
  if (move.type === 'letter' && plan.type === 'solve' && !after.end)
    return msg('{letter} was a fair call, though you might have tried to solve.', {
      letter: move.letter,
    });
  if (move.type === 'letter') return msg('{letter} was a sensible call.', { letter: move.letter });
  if (move.type !== 'solve') return msg('There was little else to do.');
  return after.end?.winner === before.seat
    ? msg('You solved it.')
    : msg('It wasn’t the phrase, but it was worth a try.');
}

function slipIn(
  { before, move }: Turn<Wheel>,
  reading: Reading,
  plan: Plan,
): Lesson & { fault: keyof typeof faults } {
  if (move.type === 'solve') {
    const misfit = faultIn(move.text, before, reading.lexicon.alphabet);
    return misfit
      ? { fault: 'misfit', lesson: misfit }
      : { fault: 'hasty', lesson: msg('Your answer fitted the board, but so did others.') };
  }
  if (move.type !== 'letter')
    return {
      fault: 'pass',
      lesson: msg('You gave up your turn, when a try would have cost the same.'),
    };
  if (plan.type !== 'call')
    return { fault: 'slow', lesson: msg('Enough was showing to work out the phrase.') };
  const lesson = msg('Another letter was likelier than {letter}, and a miss ends your turn.', {
    letter: move.letter,
  });
  return { fault: 'unlikely', lesson };
}

export function lessonOf(turn: Turn<Wheel>, grade: Grade, reading: Reading, plan: Plan): Lesson {
  return isPoor(grade) ? slipIn(turn, reading, plan) : { lesson: praise(turn, plan), fault: null };
}
