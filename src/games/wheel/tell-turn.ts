import type { Alphabet } from '../../engine/alphabet.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import type { Deed } from './state.ts';
import { uncovered } from './story.ts';
import { tellMoveInFull } from './tell-move.ts';
import { WEDGES } from './wedges.ts';

function hitsThenSpin(
  name: Name,
  hits: string[],
  { wedge: place, lost }: Deed & { type: 'spin' },
): Message {
  const wedge = at(WEDGES, place);
  if (wedge.type === 'lose a turn')
    return msg('{name} found {hits}, then spun Lose a turn.', { name, hits });
  if (wedge.type === 'bankrupt') {
    return lost > 0
      ? msg('{name} found {hits}, then spun Bankrupt and lost ${lost, number}.', {
          name,
          hits,
          lost,
        })
      : msg('{name} found {hits}, then spun Bankrupt.', { name, hits });
  }
  const { amount, prize } = wedge;
  return prize
    ? msg('{name} found {hits}, then spun ${amount, number}, with {prize} to win.', {
        name,
        hits,
        amount,
        prize: prize.name,
      })
    : msg('{name} found {hits}, then spun ${amount, number}.', { name, hits, amount });
}

function hitsThen(name: Name, hits: string[], last: Deed): Message {
  if (last.type === 'spin') return hitsThenSpin(name, hits, last);
  if (last.type === 'pass') return msg('{name} found {hits}, then passed.', { name, hits });
  if (last.type === 'solve') {
    return last.right
      ? msg('{name} found {hits}, then solved it.', { name, hits })
      : msg('{name} found {hits}, then tried “{text}”, which is wrong.', {
          name,
          hits,
          text: last.text,
        });
  }
  return last.type === 'letter' && last.found === 0
    ? msg('{name} found {hits}, then missed with {letter}.', { name, hits, letter: last.letter })
    : msg('{name} found {hits}.', { name, hits });
}

/** A computer's whole turn in one sentence. Anything but a hit ends a turn, so it comes last. */
export function tellTurn(deeds: readonly Deed[], name: Name, alphabet: Alphabet): Message {
  const hits = deeds.flatMap((deed) => uncovered(deed) ?? []);
  const last = at(deeds, deeds.length - 1);
  if (hits.length > 0) return hitsThen(name, hits, last);
  return last.type === 'letter'
    ? msg('{name} missed with {letter}.', { name, letter: last.letter })
    : tellMoveInFull(last, { name, isYou: false, timedOut: false }, alphabet);
}
