// Praise is measured against what the hands allowed, as the coach measures skill.
import { sum } from '../../engine/arithmetic.ts';
import type { Scene, Verdict } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { leaders, playOf, totalOf } from './score-sheet.ts';
import { scoreOf } from './scoring.ts';
import type { ClosedRound, Config, View } from './state.ts';

/** Each with the least percentage that earns it. */
const GRADES: readonly (Verdict & { from: number })[] = [
  { from: 100, heading: msg('Full marks!'), celebrated: true },
  { from: 90, heading: msg('Superb!'), celebrated: true },
  { from: 75, heading: msg('Well played!'), celebrated: true },
  { from: 50, heading: msg('Some good finds'), celebrated: false },
  { from: 0, heading: msg('Room to grow'), celebrated: false },
];

const ALL_SKIPPED: Verdict = { heading: msg('Every round skipped'), celebrated: false };
const NO_WINNER: Verdict = { heading: msg('Nobody wins'), celebrated: false };
const HELPED: Verdict = { heading: msg('Finished with hints'), celebrated: false };

/** A win with less than this percentage owes more to the others than to the winner. */
const WORTHY_WIN = 50;

/** What the best everyday word scores, or in freestyle all ten tiles. */
export function pointsOffered(round: ClosedRound, { dictionary }: Config, pack: Pack): number {
  return scoreOf(dictionary ? at(round.best.everyday, 0) : round.hand, pack);
}

/**
 * How much of what the hands offered the viewer took, once they have played to the end. A rare word
 * cannot make up for another round, and nothing rounds up to 100.
 */
export function percentTaken(view: View, pack: Pack): number | null {
  const { config, closed, open, resigned, seat } = view;
  if (open || resigned.includes(seat)) return null;
  const offers = closed.map((round) => pointsOffered(round, config, pack));
  const scores = closed.map((round) => scoreOf(playOf(round, seat)?.word ?? null, pack));
  const taken = sum(scores.map((score, index) => Math.min(score, at(offers, index))));
  return taken === sum(offers) ? 100 : Math.min(99, Math.round((100 * taken) / sum(offers)));
}

/** Undefined where the usual heading is true: for a resignation, or another's win. */
export function verdictOn(view: View, { pack, assisted }: Scene): Verdict | undefined {
  if (view.open) return undefined;
  const winners = leaders(view, pack);
  const alone = view.config.people === 1;
  if (winners.some((seat) => totalOf(view, seat, pack) === 0))
    return alone ? ALL_SKIPPED : NO_WINNER;
  const percent = percentTaken(view, pack);
  if (percent === null || !winners.includes(view.seat)) return undefined;
  if (alone) return assisted ? HELPED : GRADES.find(({ from }) => percent >= from);

  const celebrated = percent >= WORTHY_WIN;
  if (winners.length > 1) return { heading: msg('A shared win'), celebrated };
  return { heading: celebrated ? msg('You won!') : msg('You won'), celebrated };
}
