import { sum, tenths } from '../../../engine/arithmetic.ts';
import type { Grade } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import { isPureLuck } from '../deduce.ts';
import type { KnownSea } from '../types.ts';

/** A shot's chance of a hit beforehand, and what came of it. */
export interface ShotOdds {
  chance: number;
  hit: boolean;
}

interface Luck {
  luck: 'good' | 'bad' | 'ordinary';
  hits: number;
  expected: number;
}

export function tellSkill(sea: KnownSea, grades: readonly Grade[]): Message {
  if (isPureLuck(sea)) {
    return msg(
      'Classic is pure luck: no square is a better shot than another, so there is no skill to rate.',
    );
  }
  const shots = grades.length;
  if (shots === 0) return msg('You fired no shot, so there is nothing to rate.');
  const close = grades.filter((grade) => grade === 'best' || grade === 'good').length;
  const wasted = grades.filter((grade) => grade === 'blunder').length;
  return wasted > 0
    ? msg(
        '{close, number} of your {shots, plural, one {# shot} other {# shots}} matched the coach’s or came close, and {wasted, number} went where no ship could be; random fire rates 0, and the coach 100.',
        { close, shots, wasted },
      )
    : msg(
        '{close, number} of your {shots, plural, one {# shot} other {# shots}} matched the coach’s or came close; random fire rates 0, and the coach 100.',
        { close, shots },
      );
}

function luckOf(shots: readonly ShotOdds[]): Luck {
  const hits = shots.filter(({ hit }) => hit).length;
  const expected = sum(shots.map(({ chance }) => chance));
  const spread = Math.sqrt(sum(shots.map(({ chance }) => chance * (1 - chance))));
  const leaning = hits > expected ? 'good' : 'bad';
  return {
    luck: Math.abs(hits - expected) > spread ? leaning : 'ordinary',
    hits,
    expected: tenths(expected),
  };
}

function tellOwnLuck({ luck, hits, expected }: Luck, exact: boolean): Message {
  return exact
    ? msg(
        'Your luck was {luck, select, good {good} bad {bad} other {ordinary}}, with {hits, plural, one {# hit} other {# hits}} where the odds gave {expected, number}.',
        { luck, hits, expected },
      )
    : msg(
        'Your luck was {luck, select, good {good} bad {bad} other {ordinary}}, with {hits, plural, one {# hit} other {# hits}} where the odds gave about {expected, number}.',
        { luck, hits, expected },
      );
}

function tellEnemyLuck({ luck, hits, expected }: Luck, exact: boolean): Message {
  return exact
    ? msg(
        'The enemy’s luck was {luck, select, good {good} bad {bad} other {ordinary}}, with {hits, plural, one {# hit} other {# hits}} where the odds gave {expected, number}.',
        { luck, hits, expected },
      )
    : msg(
        'The enemy’s luck was {luck, select, good {good} bad {bad} other {ordinary}}, with {hits, plural, one {# hit} other {# hits}} where the odds gave about {expected, number}.',
        { luck, hits, expected },
      );
}

export function tellLuck(
  sea: KnownSea,
  own: readonly ShotOdds[],
  enemy: readonly ShotOdds[],
): Message {
  if (own.length === 0) return msg('The game ended before luck could touch a shot of yours.');
  const exact = isPureLuck(sea);
  return sentences(
    tellOwnLuck(luckOf(own), exact),
    enemy.length > 0 ? tellEnemyLuck(luckOf(enemy), exact) : null,
  );
}
