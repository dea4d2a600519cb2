import { hasAccents } from '../../engine/accents.ts';
import type { Phrase } from '../../engine/pack.ts';
import type { Rules } from '../../engine/rules.ts';
import { solves, solvesStrictly } from './answers.ts';
import { entryView, missesIn, MOST_MISSES, phraseOf } from './entry.ts';
import { BLANK, patternOf } from './letters.ts';
import { formatMove, parseMove } from './notation.ts';
import { configSchema, stateSchema, type State, type Wheel } from './state.ts';
import { passTurn, resign, takeTurn } from './turn.ts';

export const WIN_BONUS = 1000;

/**
 * Computers never play on alone: they could pass to each other for ever. While a person is left,
 * the turn comes back to them, since each hit uses up a letter and anything else ends a turn.
 */
function isOver(state: State): boolean {
  const { winner, contestants, config } = state;
  if (config.entry && !config.show && missesIn(state) >= MOST_MISSES) return true;
  return winner !== null || contestants.slice(0, config.humans).every(({ resigned }) => resigned);
}

/** That the phrase has an accent somewhere is a secret too. */
function accentsOn(pattern: string, state: State): { shown?: string } {
  const over = isOver(state);
  const shown = state.shown?.replace(/./g, (tile, index: number) =>
    over || pattern[index] !== BLANK ? tile : BLANK,
  );
  return shown === undefined || shown === pattern ? {} : { shown };
}

export const rules: Rules<Wheel> = {
  version: 2,
  presets: {
    classic: { humans: 1, computers: 2, difficulty: '5' },
    amateur: { humans: 1, computers: 2, difficulty: 'amateur' },
    skilled: { humans: 1, computers: 2, difficulty: 'skilled' },
    expert: { humans: 1, computers: 2, difficulty: 'expert' },
    solo: { humans: 1, computers: 0, difficulty: '5' },
  },
  schemas: { config: configSchema, state: stateSchema },

  deal(config, { chance, pack }) {
    const { entry } = config;
    const { category, text, shown }: Phrase = entry
      ? { category: entry.clue, text: phraseOf(entry.text, pack.alphabet) }
      : chance('phrase').pick(pack.phrases);
    return {
      config,
      category,
      phrase: text,
      ...(shown && { shown }),
      calls: [],
      tried: [],
      contestants: Array.from({ length: config.humans + config.computers }, () => ({
        money: 0,
        prizes: [],
        spins: 0,
        resigned: false,
      })),
      turn: 0,
      wedge: null,
      winner: null,
      events: [],
    };
  },

  parse: (text, pack, state) =>
    parseMove(
      state?.config.entry || hasAccents(pack) ? text.replaceAll('ẞ', 'ß') : text,
      pack.alphabet,
    ),
  format: formatMove,
  toAct: (state) => (isOver(state) ? [] : [state.turn]),
  play: (state, _seat, move, env) => takeTurn(state, move, env, solves),
  resign: (state, seat, { pack }) => resign(state, seat, pack.alphabet),
  passTurn: (state, seat, { pack }) => passTurn(state, seat, pack.alphabet),

  view(state, seat, { alphabet }) {
    const { humans, computers, difficulty, entry, show } = state.config;
    const pattern = patternOf(state.phrase, state.calls, alphabet);
    return {
      humans,
      computers,
      difficulty,
      ...(show && { show }),
      ...(entry && { entry: entryView(state, entry.text, pattern, isOver(state)) }),
      seat,
      category: state.category,
      pattern,
      ...accentsOn(pattern, state),
      calls: state.calls,
      tried: state.tried,
      contestants: state.contestants,
      turn: state.turn,
      wedge: state.wedge,
      events: state.events,
      end: isOver(state) ? { phrase: state.phrase, winner: state.winner } : null,
    };
  },

  outcome(state) {
    if (!isOver(state)) return null;
    return state.contestants.map(({ money, resigned }, seat) =>
      seat === state.winner
        ? { result: 'won', score: money + WIN_BONUS }
        : { result: 'lost', score: state.config.show && !resigned ? Math.floor(money / 2) : 0 },
    );
  },
};

export const pastRules: Rules<Wheel>[] = [
  // In version 1, "and" does not stand for ’n’.
  {
    ...rules,
    version: 1,
    play: (state, _seat, move, env) => takeTurn(state, move, env, solvesStrictly),
  },
];
