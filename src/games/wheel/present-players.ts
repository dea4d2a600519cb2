import type { Alphabet } from '../../engine/alphabet.ts';
import { sum } from '../../engine/arithmetic.ts';
import type { Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { priceOf } from './letters.ts';
import { distinctNames, hasNamesake } from './names.ts';
import type { Deed, GameEvent, View } from './state.ts';
import { cashAt, type Prize } from './wedges.ts';

const STANDING_LABELS = {
  'to play': msg('to play'),
  winner: msg('winner'),
  resigned: msg('resigned'),
};

interface PrizeWon extends Prize {
  times: number;
}

/** What `player.ejs` draws. */
export interface PlayerModel {
  name: Name;
  /** Whether its ending tells it from another, so that it must not be cut short. */
  hasNamesake: boolean;
  money: Message;
  /** What shows in its place until the wheel stops, if the spin led to a change. */
  moneyBefore: Message | null;
  prizes: PrizeWon[];
  standing: keyof typeof STANDING_LABELS | null;
  standingLabel: Message | null;
}

function dollars(amount: number): Message {
  return msg('${amount, number}', { amount });
}

function standingOf({ end, turn, contestants }: View, seat: number): PlayerModel['standing'] {
  if (at(contestants, seat).resigned) return 'resigned';
  if (end) return end.winner === seat ? 'winner' : null;
  return turn === seat ? 'to play' : null;
}

function moneyGained(deed: Deed, alphabet: Alphabet): number {
  if (deed.type === 'spin') return -deed.lost;
  if (deed.type !== 'letter') return 0;
  return deed.found * cashAt(deed.wedge).amount - priceOf(deed.letter, alphabet);
}

function prizesWon(wedges: readonly number[]): PrizeWon[] {
  return [...new Set(wedges)].flatMap((wedge) => {
    const { prize } = cashAt(wedge);
    return prize ? { ...prize, times: wedges.filter((won) => won === wedge).length } : [];
  });
}

/** `heldBack` are the events whose money waits for the wheel to stop. */
export function presentPlayers(
  view: View,
  { names, pack, timedOut }: Scene,
  heldBack: readonly GameEvent[],
): PlayerModel[] {
  const distinct = distinctNames(names, view.humans);
  return view.contestants.map(({ money, prizes }, seat) => {
    const own = heldBack.filter((event) => event.seat === seat);
    const change = sum(own.map(({ deed }) => moneyGained(deed, pack.alphabet)));
    const standing = standingOf(view, seat);
    return {
      name: at(distinct, seat),
      hasNamesake: hasNamesake(names, seat),
      money: dollars(money),
      moneyBefore: change === 0 ? null : dollars(money - change),
      prizes: prizesWon(prizes),
      standing,
      standingLabel: timedOut.includes(seat)
        ? msg('out of time')
        : standing && STANDING_LABELS[standing],
    };
  });
}
