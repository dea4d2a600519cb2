import type { Words } from '../../../content/words.ts';
import type { Move } from '../notation.ts';
import { bonusFor, scoreOf } from '../scoring.ts';
import { wordsIn } from '../search.ts';
import { leftOver, tilesOf, type Tile } from '../tiles.ts';
import type { Survey } from './survey.ts';

const UPGRADES_SHOWN = 3;

/** A word laid out in tiles. */
interface Line {
  label: string;
  /** Empty for a skip. */
  word: string;
  /** `extra` marks a tile that the player's word left on the rack. */
  tiles: (Tile & { extra: boolean })[];
  score: number;
  bonus: number;
}

/** What `review.ejs` draws. */
export interface Detail {
  lines: Line[];
  /** Whether any line has an extra tile. */
  extras: boolean;
  /** Better words that need only one tile more than the word played. */
  upgrades: { tile: string; word: string; score: number }[];
  /** For each length, the best everyday word, or the player's if it is as good. Not in freestyle. */
  ladder: { length: number; word: string; score: number; own: boolean }[];
  /** The score that fills a bar of the ladder. */
  top: number;
}

function lineOf(label: string, word: string, played: string): Line {
  let unmatched = played;
  const tiles = tilesOf(word).map((tile) => {
    const extra = played !== '' && !unmatched.includes(tile.letter);
    unmatched = unmatched.replace(tile.letter, '');
    return { ...tile, extra };
  });
  return { label, word, tiles, score: scoreOf(word), bonus: bonusFor(word) };
}

function linesOf(played: string, { hand, best, dictionary }: Survey, words: Words): Line[] {
  const lines = [lineOf('You', played, played)];
  if (scoreOf(best) > scoreOf(played)) {
    lines.push(lineOf(dictionary ? 'Best everyday word' : 'All ten tiles', best, played));
  }
  const [rare] = dictionary ? wordsIn(hand, words.rare) : [];
  if (rare && scoreOf(rare) > Math.max(scoreOf(best), scoreOf(played))) {
    lines.push(lineOf('A rarer word', rare, played));
  }
  return lines;
}

function upgradesOf(played: string, everyday: string[]): Detail['upgrades'] {
  if (played === '') return [];
  return everyday
    .filter((word) => word.length === played.length + 1 && leftOver(played, word) === '')
    .slice(0, UPGRADES_SHOWN)
    .map((word) => ({ tile: leftOver(word, played), word, score: scoreOf(word) }));
}

function ladderOf(played: string, everyday: string[]): Detail['ladder'] {
  return everyday
    .filter((word, rank) => everyday.findIndex(({ length }) => length === word.length) === rank)
    .filter((word) => word.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((word) =>
      word.length === played.length && scoreOf(played) >= scoreOf(word) ? played : word,
    )
    .map((word) => ({ length: word.length, word, score: scoreOf(word), own: word === played }));
}

export function detailOf(move: Move, survey: Survey, words: Words): Detail {
  const played = move ?? '';
  const everyday = survey.dictionary ? survey.everyday : [];
  const lines = linesOf(played, survey, words);
  return {
    lines,
    extras: lines.some(({ tiles }) => tiles.some(({ extra }) => extra)),
    upgrades: upgradesOf(played, everyday),
    ladder: ladderOf(played, everyday),
    top: Math.max(scoreOf(survey.best), scoreOf(played)),
  };
}
