import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { count, list } from '../../engine/text.ts';
import { scoreOf } from './scoring.ts';
import { leaders, playOf, totalOf, winningPlay } from './standings.ts';
import type { ClosedRound, Play, View } from './state.ts';

type Names = readonly string[];

const scored = (word: string): string => `${word} for ${scoreOf(word)}`;

function ownPlay({ word }: Play): string {
  return word ? `You played ${scored(word)}.` : 'You skipped.';
}

function nameOf(seat: SeatNumber, view: View, names: Names): string {
  return seat === view.seat ? 'You' : at(names, seat);
}

function lastRound(round: ClosedRound, view: View, names: Names): string {
  const own = playOf(round, view.seat);
  const winner = winningPlay([round]);
  if (view.config.people > 1 && winner) {
    const taken = `${nameOf(winner.seat, view, names)} took the round with ${scored(winner.word)}.`;
    return own && winner.seat !== view.seat ? `${ownPlay(own)} ${taken}` : taken;
  }
  if (!own) return '';
  const best = at(round.best.everyday, 0);
  return own.word && scoreOf(own.word) >= scoreOf(best)
    ? `${ownPlay(own)} No everyday word beats it!`
    : `${ownPlay(own)} The hand held ${scored(best)}.`;
}

function result(view: View, names: Names): string {
  const winners = leaders(view);
  if (winners.length === 0) return '';
  const points = count(totalOf(view, at(winners, 0)), 'point');
  if (view.config.people === 1) return `You finished with ${points}.`;
  const others = winners.filter((seat) => seat !== view.seat).map((seat) => at(names, seat));
  const who = list(winners.includes(view.seat) ? ['You', ...others] : others);
  return `${who} ${winners.length > 1 ? 'shared the win' : 'won'} with ${points}.`;
}

function sentences(view: View, names: Names): string[] {
  const { config, closed, open, resigned, seat } = view;
  const last = closed.at(-1);
  const gone = resigned.includes(seat);
  const news = gone ? 'You resigned.' : last ? lastRound(last, view, names) : '';
  if (!open) {
    const word = winningPlay(closed)?.word;
    return [news, result(view, names), word ? `The winning word is ${word}.` : ''];
  }
  if (gone) return [news, 'The others play on.'];
  if (open.own) {
    const waitingFor = open.waitingFor.map((other) => at(names, other));
    return [ownPlay(open.own), `Waiting for ${list(waitingFor)}.`];
  }
  const round = `Round ${closed.length + 1} of ${config.rounds}`;
  // Spaced so that a screen reader spells the hand out, with spaces that keep it on one line.
  return [news, `${round}: make a word from ${[...open.hand].join('\u00a0')}.`];
}

export function status(view: View, names: Names): string {
  return sentences(view, names).filter(Boolean).join(' ');
}
