import { accented } from '../../../engine/accents.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import type { Move } from '../notation.ts';
import { bonusFor, scored, scoreOf, type ScoredWord } from '../scoring.ts';
import { wordsIn } from '../search.ts';
import { leftOver, tilesOfWord, type Tile } from '../tiles.ts';
import type { HandAnalysis } from './analysis.ts';

const UPGRADES_SHOWN = 3;

/** A word laid out in tiles. */
interface Line {
  label: Message;
  /** Empty for a skip. */
  word: string;
  /** `extra` marks a tile that the player's word left on the rack. */
  tiles: (Tile & { extra: boolean })[];
  /** The score is the tiles' points and the bonus for length. */
  tilePoints: number;
  bonus: number;
  score: number;
}

interface BestOfLength extends ScoredWord {
  length: number;
  own: boolean;
  /** Whether it has the round's top score. */
  top: boolean;
  /** Its score against the top score, which is the width of its bar. */
  percent: number;
}

/** What `review.ejs` draws. */
export interface Detail {
  lines: Line[];
  /** Whether any line has an extra tile. */
  extras: boolean;
  /** Better words that need only one tile more than the word played. */
  upgrades: (ScoredWord & { tile: string })[];
  /** For each length, the best everyday word, or the player's if it is as good. Not in freestyle. */
  byLength: BestOfLength[];
}

function lineOf(label: Message, word: string, played: string, pack: Pack): Line {
  let unmatched = played;
  const tiles = tilesOfWord(word, pack).map((tile, place) => {
    const letter = word.charAt(place);
    const extra = played !== '' && !unmatched.includes(letter);
    unmatched = unmatched.replace(letter, '');
    return { ...tile, extra };
  });
  const score = scoreOf(word, pack);
  const bonus = bonusFor(word);
  return { label, word: accented(word, pack), tiles, tilePoints: score - bonus, bonus, score };
}

function linesOf(played: string, analysis: HandAnalysis, pack: Pack): Line[] {
  const { hand, best, bestScore, dictionary } = analysis;
  const score = scoreOf(played, pack);
  const lines = [lineOf(msg('You'), played, played, pack)];
  if (bestScore > score) {
    const label = dictionary ? msg('Best everyday word') : msg('All ten tiles');
    lines.push(lineOf(label, best, played, pack));
  }
  const [rare] = dictionary ? wordsIn(hand, pack.words.rare, pack) : [];
  if (rare && scoreOf(rare, pack) > Math.max(bestScore, score)) {
    lines.push(lineOf(msg('A rarer word'), rare, played, pack));
  }
  return lines;
}

function upgradesOf(played: string, { everyday }: HandAnalysis, pack: Pack): Detail['upgrades'] {
  if (played === '') return [];
  return everyday
    .filter((word) => word.length === played.length + 1 && leftOver(played, word) === '')
    .slice(0, UPGRADES_SHOWN)
    .map((word) => ({ tile: leftOver(word, played), ...scored(word, pack) }));
}

function bestByLength(played: string, analysis: HandAnalysis, pack: Pack): BestOfLength[] {
  const { everyday, bestScore } = analysis;
  const own = scored(played, pack);
  const topScore = Math.max(bestScore, own.score);
  return everyday
    .filter((word, rank) => everyday.findIndex(({ length }) => length === word.length) === rank)
    .filter((word) => word.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((word) => scored(word, pack))
    .map((best) => (best.word.length === played.length && own.score >= best.score ? own : best))
    .map(({ word, score }) => ({
      word,
      score,
      length: word.length,
      own: word === played,
      top: score === topScore,
      percent: Math.round((100 * score) / topScore),
    }));
}

export function detailOf(move: Move, analysis: HandAnalysis, pack: Pack): Detail {
  const played = move ?? '';
  const lines = linesOf(played, analysis, pack);
  return {
    lines,
    extras: lines.some(({ tiles }) => tiles.some(({ extra }) => extra)),
    upgrades: analysis.dictionary ? upgradesOf(played, analysis, pack) : [],
    byLength: analysis.dictionary ? bestByLength(played, analysis, pack) : [],
  };
}
