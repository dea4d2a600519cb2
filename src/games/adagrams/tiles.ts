import { accented } from '../../engine/accents.ts';
import type { Random } from '../../engine/chance.ts';
import type { Pack } from '../../engine/pack.ts';

/** Ten capital letters, in the order in which they were drawn. */
export type Hand = string;

export const HAND_SIZE = 10;

const pointsByPack = new WeakMap<Pack, ReadonlyMap<string, number>>();

/** What each letter's tile is worth. It is kept, because a search scores every word that it finds. */
export function pointsByLetter(pack: Pack): ReadonlyMap<string, number> {
  let points = pointsByPack.get(pack);
  if (!points) {
    points = new Map(pack.tiles.map((tile) => [tile.letter, tile.points]));
    pointsByPack.set(pack, points);
  }
  return points;
}

export function pointsFor(letter: string, pack: Pack): number {
  return pointsByLetter(pack).get(letter) ?? 0;
}

/** The letter of every tile in the pool. */
export function poolOf({ tiles }: Pack): string {
  return tiles.map(({ letter, copies }) => letter.repeat(copies)).join('');
}

export function drawHand(random: Random, pack: Pack): Hand {
  return random
    .shuffle([...poolOf(pack)])
    .slice(0, HAND_SIZE)
    .join('');
}

export function copiesIn(letters: string, letter: string): number {
  let copies = 0;
  for (const other of letters) if (other === letter) copies++;
  return copies;
}

/** The letters of which a word needs more than the hand holds, each named once. */
export function missingLetters(word: string, hand: Hand): string[] {
  return [...new Set(word)].filter((letter) => copiesIn(word, letter) > copiesIn(hand, letter));
}

export interface Tile {
  letter: string;
  points: number;
}

export function tilesOf(letters: string, pack: Pack): Tile[] {
  return [...letters].map((letter) => ({ letter, points: pointsFor(letter, pack) }));
}

/** A word's tiles, which show its accents and score as their plain letters. */
export function tilesOfWord(word: string, pack: Pack): Tile[] {
  const shown = accented(word, pack);
  return tilesOf(word, pack).map(({ points }, place) => ({ letter: shown.charAt(place), points }));
}

/** Letters with spaces between them, so that a screen reader spells them out. */
export function spelt(letters: string): string {
  return [...letters].join(' ');
}

/** The letters of a hand that a word leaves unused. */
export function leftOver(hand: Hand, word: string): string {
  return [...word].reduce((left, letter) => left.replace(letter, ''), hand);
}
