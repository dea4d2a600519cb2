import type { Alphabet } from '../../engine/alphabet.ts';
import { sum } from '../../engine/arithmetic.ts';
import type { Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { priceOf } from './letters.ts';
import { distinctNames, hasNamesake, isLong } from './names.ts';
import { cuesOf, landsIn, waitFor, type Cues, type Frame } from './playback.ts';
import type { Deed, View } from './state.ts';
import { news, uncovered } from './story.ts';
import { cashAt, type Prize } from './wedges.ts';

const STANDING_LABELS = {
  'to play': msg('to play'),
  winner: msg('winner'),
  resigned: msg('resigned'),
};

interface PrizeWon extends Prize {
  cues: Cues;
}

/** What `player.ejs` draws. */
export interface PlayerModel {
  name: Name;
  /** Only a long name is cut short, and not if its ending tells it from another. */
  isNameWhole: boolean;
  money: Message;
  moneyCues: Cues<Message>;
  prizes: PrizeWon[];
  standing: keyof typeof STANDING_LABELS | null;
  standingLabel: Message | null;
  standingCues: Cues;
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
  return deed.found * cashAt(deed.wedge).amount - (deed.free ? 0 : priceOf(deed.letter, alphabet));
}

function moneyCues(
  money: number,
  seat: number,
  frames: readonly Frame[],
  alphabet: Alphabet,
): Cues<Message> {
  const gains = frames
    .map(landsIn)
    .map((event) => (event?.seat === seat ? moneyGained(event.deed, alphabet) : 0));
  const before = money - sum(gains);
  const totals = gains.map((_, now) => before + sum(gains.slice(0, now + 1)));
  return cuesOf(before, totals).map((total) => (total === null ? null : dollars(total)));
}

function prizesWon(view: View, seat: number, frames: readonly Frame[]): PrizeWon[] {
  const wins = news(view).filter(
    ({ seat: by, deed }) =>
      by === seat && deed.type === 'letter' && uncovered(deed) && cashAt(deed.wedge).prize,
  );
  const prizes = at(view.contestants, seat).prizes.flatMap((wedge) => cashAt(wedge).prize ?? []);
  const older = prizes.length - wins.length;
  return prizes.map((prize, place) => ({
    ...prize,
    cues: waitFor(frames, (event) => event === wins[place - older]),
  }));
}

/** Whoever is moving in a frame has the turn in it. */
function standingCues(
  standing: PlayerModel['standing'],
  seat: number,
  frames: readonly Frame[],
): Cues {
  if (standing === 'resigned') return [];
  const looks = frames.map(({ type, event }) => {
    if (type === 'rest') return standing ?? 'idle';
    return event.seat === seat ? 'to play' : 'idle';
  });
  return cuesOf(looks[0] ?? 'idle', looks);
}

export function presentPlayers(
  view: View,
  { names, pack, timedOut }: Scene,
  frames: readonly Frame[],
): PlayerModel[] {
  const distinct = distinctNames(names, view.humans);
  return view.contestants.map(({ money }, seat) => {
    const standing = standingOf(view, seat);
    return {
      name: at(distinct, seat),
      isNameWhole: !isLong(at(names, seat)) || hasNamesake(names, seat),
      money: dollars(money),
      moneyCues: moneyCues(money, seat, frames, pack.alphabet),
      prizes: prizesWon(view, seat, frames),
      standing,
      standingLabel: timedOut.includes(seat)
        ? msg('out of time')
        : standing && STANDING_LABELS[standing],
      standingCues: standingCues(standing, seat, frames),
    };
  });
}
