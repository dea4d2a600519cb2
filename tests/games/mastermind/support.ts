import { english } from '../../../src/content/english/index.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { clueFor } from '../../../src/games/mastermind/clue.ts';
import { mastermind } from '../../../src/games/mastermind/index.ts';
import { worded } from '../../support/wording.ts';

export function withSecret(secret, preset = 'medium') {
  const match = new Match(mastermind, { preset });
  match.state = match.first = { ...match.state, secret };
  return match;
}

export const hintFor = (match) => worded(mastermind.coach.hint(match.view(), english));

export function reviewOf(match) {
  const turns = turnsOf(match.referee, match.first, match.log, 0);
  return worded(mastermind.coach.review(turns, match.view(), english));
}

/** By the rules' own clue, and so apart from the coach's tables. */
export function codesThatFit(digits, rows) {
  return Array.from({ length: 8 ** digits }, (_, n) => n.toString(8).padStart(digits, '0')).filter(
    (code) =>
      rows.every(({ guess, numbers, locations }) => {
        const clue = clueFor(code, guess);
        return clue.numbers === numbers && clue.locations === locations;
      }),
  );
}
