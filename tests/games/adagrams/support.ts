import { Match } from '../../../src/games/match.ts';
import { gameOf } from '../../../src/games/registry.ts';

export const game = gameOf('adagrams');
export const NAMES = ['Ada', 'Bo', 'Cy'];

/** Swaps the open round's hand for a known one. */
export function holding(hand, match) {
  match.state = { ...match.state, open: { ...match.state.open, hand } };
  return match;
}

export function dealt(hand, { rounds = '', ...setup } = {}) {
  return holding(hand, new Match(game, { ...setup, options: { rounds: String(rounds) } }));
}

export function board(match, seat = 0) {
  return game.present(match.view(seat), NAMES.slice(0, match.players.length));
}
