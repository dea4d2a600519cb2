import type { Random } from '../../engine/chance.ts';
import type { Player } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { moveOf, planFor } from './coach/plan.ts';
import { read } from './coach/reading.ts';
import { byFrequency } from './coach/unlisted.ts';
import type { Vocabulary } from './coach/vocabulary.ts';
import { possibleLetters } from './letters.ts';
import { COMPUTER_NAMES } from './names.ts';
import type { Move } from './notation.ts';
import { readerMove, READERS } from './readers.ts';
import type { Config, View } from './state.ts';

export function players({ humans, computers, difficulty }: Config): Player[] {
  return [
    ...Array.from({ length: humans }, (): Player => ({ role: 'person' })),
    ...COMPUTER_NAMES.slice(0, computers).map((name): Player => ({
      role: 'computer',
      level: difficulty,
      name,
    })),
  ];
}

export function computer(view: View, level: string, random: Random, vocabulary: Vocabulary): Move {
  if (view.wedge === null) return { type: 'spin' };
  const { alphabet } = vocabulary;
  // Sounding words out is too slow for a move's replies, which are played while its request waits.
  if (level === 'expert')
    return moveOf(planFor(view, read(view, vocabulary, byFrequency)), alphabet);
  if (level === 'amateur' || level === 'skilled') {
    return readerMove(view, READERS[level], random, vocabulary);
  }
  const letters = possibleLetters(view.calls, at(view.contestants, view.seat).money, alphabet);
  if (letters.length === 0) return { type: 'pass' };
  const careful = random.int(10) < Number(level);
  return { type: 'letter', letter: careful ? at(letters, 0) : random.pick(letters) };
}
