import { accented } from '../../engine/accents.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { wordTiles, type WordTiles } from './rows.ts';
import { BONUS, bonusFor, scored, scoreOf, type ScoredWord } from './scoring.ts';
import { pointsFor, poolOf, spelt, tilesOf, type Tile } from './tiles.ts';

/** What `rules.ejs` and `example.ejs` draw. */
interface RulesModel {
  poolSize: number;
  dictionary: Message;
  example: { hand: string; tiles: Tile[]; words: (ScoredWord & { laid: WordTiles })[] };
  bonus: Message;
  /** The letters of each value, the cheapest first. */
  values: { letters: string; points: number }[];
  tie: Message;
}

function explanations(pack: Pack): Pick<RulesModel, 'example' | 'bonus' | 'tie'> {
  const { hand, shortWord, longWord, tie } = pack.examples.adagrams;
  const words = [shortWord, longWord].map((word) => ({
    ...scored(word, pack),
    word: accented(word, pack),
    laid: wordTiles(word, hand, pack),
  }));
  return {
    example: { hand: spelt(hand), tiles: tilesOf(hand, pack), words },
    bonus: msg(
      'The tiles of {word} add up to {points, number}, and a word of <b>seven to ten letters earns {bonus, number} more</b>.',
      {
        word: accented(longWord, pack),
        points: scoreOf(longWord, pack) - bonusFor(longWord),
        bonus: BONUS.points,
      },
    ),
    tie: msg(
      'In a tie it is a ten-letter word, or else the shortest, or else the first played: {longer} and {shorter} both score {score, number}, and {shorter} wins.',
      {
        longer: accented(tie.longer, pack),
        shorter: accented(tie.shorter, pack),
        score: scoreOf(tie.shorter, pack),
      },
    ),
  };
}

function valuesOf(pack: Pack): RulesModel['values'] {
  const { vowels, letters } = pack.alphabet;
  const vowelsFirst = [...new Set([...vowels, ...letters])];
  return [...new Set(pack.tiles.map(({ points }) => points))]
    .sort((a, b) => a - b)
    .map((points) => ({
      letters: vowelsFirst.filter((letter) => pointsFor(letter, pack) === points).join(' '),
      points,
    }));
}

export function presentRules(pack: Pack): RulesModel {
  return {
    poolSize: poolOf(pack).length,
    values: valuesOf(pack),
    dictionary:
      pack.language === 'en'
        ? msg('In Classic the word must be in the dictionary, in American or British spelling.')
        : msg('In Classic the word must be in the dictionary.'),
    ...explanations(pack),
  };
}
