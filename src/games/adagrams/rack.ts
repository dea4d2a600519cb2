import { chanceFrom } from '../../engine/chance.ts';
import type { Draft } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { BONUS, scoreOf } from './scoring.ts';
import { HAND_SIZE, tilesOf, type Hand, type Tile } from './tiles.ts';

export interface Slot {
  letter: string;
  /** `null` where the slot is empty, or the rack has no tile for its letter. */
  points: number | null;
  /** What a word earns by reaching this slot. */
  bonus: number;
  /** An apostrophe or a hyphen that follows it, or the empty string. */
  mark: string;
}

export interface Rack {
  tiles: (Tile & { used: boolean })[];
  slots: Slot[];
  /** What the drafted word would score. */
  worth: number;
  /** How often the rack has been shuffled. Each number stands for one order of the tiles. */
  shuffles: number;
  /** The alphabet's accented letters, for which a plain tile will not do. */
  ownLetters: string;
}

/**
 * The rack as the server draws it, around a word that is being put together. With JavaScript off,
 * each tap asks for this again; with it on, `src/client/rack.ts` keeps it up to date.
 */
export function layRack(hand: Hand, draft: Draft | null, pack: Pack, length = HAND_SIZE): Rack {
  const drafted = [...pack.alphabet.spell(draft?.characters.join('') ?? '')];
  // The Shuffle key asks for the next order, and every other key carries the present one.
  const shuffled = draft?.query.shuffle ?? draft?.query.order ?? '';
  const shuffles = /^\d{1,6}$/.test(shuffled) ? Number(shuffled) : 0;
  const dealt = tilesOf(hand, pack).map((tile) => ({ ...tile, used: false }));
  const tiles = shuffles === 0 ? dealt : chanceFrom(hand)(`shuffle:${shuffles}`).shuffle(dealt);

  const slots = Array.from({ length }, (_, index): Slot => {
    const letter = drafted[index] ?? '';
    const tile = tiles.find((candidate) => candidate.letter === letter && !candidate.used);
    if (tile) tile.used = true;
    const bonus = index + 1 === BONUS.length ? BONUS.points : 0;
    return { letter, points: tile?.points ?? null, bonus, mark: '' };
  });
  const word = slots.map(({ letter, points }) => (points === null ? '' : letter)).join('');
  const playable = word.length === drafted.length;
  const ownLetters = pack.alphabet.letters.join('').replace(/[A-Z]/g, '');
  return { tiles, slots, worth: playable ? scoreOf(word, pack) : 0, shuffles, ownLetters };
}
