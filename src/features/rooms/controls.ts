// A host's buttons, which are the same on the big screen and on a phone.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { choicesPart } from './choices.ts';
import { countdownOf } from './countdown.ts';
import { gameOfRound } from './deals.ts';
import { CHECK_IN_SECONDS } from './hosting.ts';
import { rosterOf, type NamedPlayer } from './names.ts';
import { nameOfRound } from './plan.ts';
import { roomPath, type Room } from './rooms.ts';

/** Which of a host's pages a form is on, and so where it leads back to. */
export type From = 'screen' | 'host' | '';

/** What both of a host's pages are drawn from. */
export interface Hosting {
  path: string;
  step: number;
  code: string;
  locked: boolean;
  paused: boolean;
  /** Those who have not been removed. */
  players: NamedPlayer[];
  /** The game of the round in hand. */
  kind: string | null;
  heading: Message;
  round: Message | null;
  /** Null while nothing is timed. */
  clock: Part | null;
  refreshIn: number;
  error: Message | null;
  choices: Part | null;
  pace: Part | null;
  manage: Part;
}

interface Button {
  action: string;
  label: Message;
}

interface Pick {
  place: number;
  name: Name;
}

const pace = template<{
  path: string;
  hidden: HiddenField[];
  step: number;
  paused: boolean;
  toggle: Button;
  skip: Message;
}>('rooms/pace');

const manage = template<{
  path: string;
  hidden: HiddenField[];
  locked: boolean;
  inMatch: boolean;
  present: Pick[];
  removed: Pick[];
  /** A player who has been handed the controls. */
  deputy: Name | null;
}>('rooms/manage');

function skipLabel({ stage, plan, round }: Room): Message {
  if (stage === 'setting') return msg('Skip the setter');
  if (stage === 'playing') return msg('End the round');
  return round === plan?.rounds.length ? msg('To the podium') : msg('Next round');
}

export async function hostingOf(
  core: Core,
  req: Request,
  room: Room,
  from: From,
  refusal?: Refusal,
): Promise<Hosting> {
  const { token, code, locked, stage, step, plan, round, pausedLeft } = room;
  const path = roomPath(token);
  const hidden = hiddenFields({ step: String(step), from });
  const everyone = await rosterOf(core.db, token);
  const players = everyone.filter(({ removed }) => !removed);
  const inMatch = plan !== null && stage !== 'lobby' && stage !== 'podium';
  const game = inMatch ? gameOfRound({ plan, round }) : null;
  const paused = pausedLeft !== null;
  const countdown = await countdownOf(core, room);
  const toggle = paused
    ? { action: 'resume', label: msg('Resume') }
    : { action: 'pause', label: msg('Pause') };
  const deputy = players.find(({ userId }) => userId === room.hostId && userId !== room.makerId);

  return {
    path,
    step,
    code,
    locked,
    paused,
    players,
    kind: game?.kind ?? null,
    heading:
      (game && plan && nameOfRound(game, plan)) ??
      (stage === 'lobby' ? msg('Join the party') : msg('Final standings')),
    round: inMatch ? msg('Round {round} of {rounds}', { round, rounds: plan.rounds.length }) : null,
    clock: countdown.part,
    refreshIn: Math.min(CHECK_IN_SECONDS, countdown.seconds),
    error: refusal && (inMatch || !refusal.field) ? refusal.reason : null,
    choices: inMatch
      ? null
      : await choicesPart(core, req, room, { hidden, players: players.length, refusal }),
    pace: inMatch ? pace({ path, hidden, step, paused, toggle, skip: skipLabel(room) }) : null,
    manage: manage({
      path,
      hidden,
      locked,
      inMatch,
      present: players,
      removed: everyone.filter(({ removed }) => removed),
      deputy: deputy?.name ?? null,
    }),
  };
}
