import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { clueFor } from '../../../src/games/mastermind/clue.ts';
import { gameOf } from '../../../src/games/registry.ts';

const game = gameOf('mastermind');
const content = game.content.load(game.content.version);

export function withSecret(secret, preset = 'medium') {
  const match = new Match(game, { preset });
  match.state = match.first = { ...match.state, secret };
  return match;
}

export const hintFor = (match) => game.coach.hint(match.view(), content);

export const reviewOf = (match) =>
  game.coach.review(turnsOf(match.referee, match.first, match.log, 0), match.view(), content);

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
