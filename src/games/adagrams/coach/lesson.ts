import { accented } from '../../../engine/accents.ts';
import { isPoor, type Fault, type Grade, type Lesson } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import type { Move } from '../notation.ts';
import { BONUS, bonusFor } from '../scoring.ts';
import { leftOver } from '../tiles.ts';
import { mostValuable, type HandAnalysis } from './analysis.ts';

export const faults = {
  skip: {
    name: msg('Skipping a round'),
    advice: msg('A short word beats a skip. Find one first, and then look for better.'),
    drill: 'beat',
  },
  unfinished: {
    name: msg('Stopping at a word that could grow'),
    advice: msg('Before you play a word, try each spare tile at both ends of it.'),
    drill: 'long',
  },
  'missed-bonus': {
    name: msg('Missing the long word'),
    advice: msg('Set a common ending aside, and see what the other tiles make.'),
    drill: 'long',
  },
  'unused-tile': {
    name: msg('Leaving a valuable tile'),
    advice: msg('Start from your most valuable tile, and build a word around it.'),
    drill: 'beat',
  },
  'low-word': {
    name: msg('Settling for a small word'),
    advice: msg('Shuffle the tiles, and look once more before you play.'),
    drill: 'beat',
  },
} satisfies Record<string, Fault>;

function slipIn(
  word: Move,
  { best }: HandAnalysis,
  pack: Pack,
): Lesson & { fault: keyof typeof faults } {
  if (word === null)
    return {
      fault: 'skip',
      lesson: msg('There was a word in these tiles, and any word beats a skip.'),
    };
  const added = leftOver(best, word);
  if (best.includes(word)) {
    const lesson = msg(
      '{tiles, plural, one {One more tile} other {# more tiles}} would have made {word} into a longer word.',
      { tiles: added.length, word: accented(word, pack) },
    );
    return { fault: 'unfinished', lesson };
  }
  if (bonusFor(best) > bonusFor(word)) {
    const lesson = msg(
      'These tiles hid a word of {length, number} letters, and a word that long earns {bonus, number} more.',
      { length: best.length, bonus: BONUS.points },
    );
    return { fault: 'missed-bonus', lesson };
  }
  const tile = mostValuable(added, pack);
  if (!tile) return { fault: 'low-word', lesson: msg('These tiles hid a word that scores more.') };
  const lesson = msg('You left {letter} on the rack, and it was worth {points, number}.', {
    letter: tile.letter,
    points: tile.points,
  });
  return { fault: 'unused-tile', lesson };
}

function freestyleLesson(grade: Grade): Message {
  return grade === 'best'
    ? msg('You used all ten tiles, and nothing scores more.')
    : msg('In freestyle, a tile left on the rack is points left behind.');
}

export function lessonOf(word: Move, grade: Grade, analysis: HandAnalysis, pack: Pack): Lesson {
  if (!analysis.dictionary) return { lesson: freestyleLesson(grade), fault: null };
  if (isPoor(grade)) return slipIn(word, analysis, pack);
  const lesson =
    grade === 'best'
      ? msg('No everyday word in this hand scores more than <define>{word}</define>.', {
          word: word ?? '',
        })
      : msg('A good find, and close to the best that these tiles could make.');
  return { lesson, fault: null };
}
