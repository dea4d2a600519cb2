import type { Grade } from '../../../engine/coach.ts';
import { count, figure } from '../../../engine/text.ts';
import { isPureLuck } from '../deduce.ts';
import type { Chart } from '../types.ts';

/** A shot's chance of a hit beforehand, and what came of it. */
export interface Gamble {
  chance: number;
  hit: boolean;
}

export function tellSkill(chart: Chart, grades: readonly Grade[]): string {
  if (isPureLuck(chart)) {
    return 'Classic is pure luck: no square is a better shot than another, so there is no skill to rate.';
  }
  if (grades.length === 0) return 'You fired no shot, so there is nothing to rate.';
  const tally = (...wanted: Grade[]): number =>
    grades.filter((grade) => wanted.includes(grade)).length;
  const wasted =
    tally('blunder') > 0 ? `, and ${tally('blunder')} went where no ship could be` : '';
  return (
    `${tally('best', 'good')} of your ${count(grades.length, 'shot')} matched the coach’s or came close${wasted}; ` +
    'random fire rates 0, and the coach 100.'
  );
}

function fortuneOf(gambles: readonly Gamble[], about: string): { word: string; tally: string } {
  const hits = gambles.filter(({ hit }) => hit).length;
  const expected = gambles.reduce((sum, { chance }) => sum + chance, 0);
  const spread = Math.sqrt(gambles.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
  const word = hits > expected ? 'good' : 'bad';
  return {
    word: Math.abs(hits - expected) > spread ? word : 'ordinary',
    tally: `${count(hits, 'hit')} where the odds gave ${about}${figure(expected)}`,
  };
}

export function tellLuck(chart: Chart, own: readonly Gamble[], enemy: readonly Gamble[]): string {
  if (own.length === 0) return 'The game ended before luck could touch a shot of yours.';
  const about = isPureLuck(chart) ? '' : 'about ';
  const [yours, theirs] = [fortuneOf(own, about), fortuneOf(enemy, about)];
  const other = enemy.length > 0 ? `; the enemy’s was ${theirs.word}, with ${theirs.tally}` : '';
  return `Your luck was ${yours.word}, with ${yours.tally}${other}.`;
}
