// The big screen: its frame, and the stages up to the end of a round's play.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { qrCode } from '../../web/qr.ts';
import { emblemOf } from '../play/index.ts';
import { askCoach } from './coach-play.ts';
import { hostingOf, type From, type Hosting } from './controls.ts';
import { gameOfRound } from './deals.ts';
import { joinAddress, type JoinAddress } from './join-address.ts';
import type { NamedPlayer, SplitName } from './names.ts';
import { nameInRoom, type Plan } from './plan.ts';
import type { Room, Stage } from './rooms.ts';
import { podiumPart, resultsPart } from './screen-results.ts';
import { showStage } from './show-stage.ts';

/** The style sheet fits each to the screen. */
type Crowd = 'few' | 'some' | 'many' | 'throng';

const screen = template<
  Hosting & {
    stage: Stage;
    /** The sound with which the stage opens. */
    moment: string;
    address: Part;
    /** What the clock is counting down to, if not the end of play. */
    next: Message | null;
    clue: string;
    latecomers: Message | null;
    content: Part;
  }
>('rooms/screen');

const lobby = template<{
  qr: Part;
  address: Part;
  advice: Message | null;
  code: string;
  locked: boolean;
  forClub: boolean;
  crowd: Crowd;
  arrivals: number;
  players: (SplitName & { place: number })[];
}>('rooms/screen/lobby');

const addressPart = template<{ pieces: string[]; isLong: boolean }>('rooms/screen/address');

const setting = template<{ emblem: Part; name: Name }>('rooms/screen/setting');

interface Lane extends SplitName {
  place: number;
  name: Name;
  percent: number;
  state: 'racing' | 'solved' | 'done';
}

const race = template<{
  crowd: Crowd;
  finished: number;
  setter: Name | null;
  lanes: Lane[];
}>('rooms/screen/race');

const MOMENTS: Record<Stage, string> = {
  lobby: 'lobby',
  setting: 'drop',
  playing: 'spin',
  results: 'good',
  podium: 'win',
};

function crowdOf({ length }: readonly unknown[]): Crowd {
  if (length <= 8) return 'few';
  if (length <= 24) return 'some';
  return length <= 50 ? 'many' : 'throng';
}

/** The letters that fit on a line of the lobby's card, in the address's usual size. */
const LONGEST_PIECE = 18;

/** Without the scheme, which a browser assumes. A line can break only before a dot, a colon or a slash. */
function asTyped({ url }: JoinAddress): Part {
  const pieces = url.replace(/^https?:\/\//, '').split(/(?=[.:/])/);
  return addressPart({ pieces, isLong: pieces.some(({ length }) => length > LONGEST_PIECE) });
}

function lobbyPart(room: Room, players: NamedPlayer[], address: JoinAddress): Part {
  const { code, locked, arrivals } = room;
  return lobby({
    qr: qrCode(`${address.url}#${code}`, msg('QR code for joining this room')),
    address: asTyped(address),
    advice: address.advice,
    code,
    locked,
    forClub: room.clubId !== null,
    crowd: crowdOf(players),
    arrivals,
    players,
  });
}

function racePart(players: NamedPlayer[], setter: Name | null): Part {
  const racers = players.filter(({ gameId }) => gameId !== null);
  return race({
    crowd: crowdOf(racers),
    finished: racers.filter(({ endedLeft }) => endedLeft !== null).length,
    setter,
    lanes: racers.map(({ place, name, plain, namesake, progress, endedLeft }) => ({
      place,
      name,
      plain,
      namesake,
      percent: Math.round(100 * progress),
      state: endedLeft === null ? 'racing' : progress === 1 ? 'solved' : 'done',
    })),
  });
}

function nextAfter(plan: Plan, round: number): Message {
  if (round === plan.rounds.length) return msg('Next: the podium');
  if (plan.format === 'show') return msg('Next: a new phrase');
  return msg('Next: {game}', { game: nameInRoom(gameOfRound({ plan, round: round + 1 })) });
}

function latecomersIn({ stage, plan, round, setterId }: Room, all: NamedPlayer[]): Message | null {
  const count = all.filter(({ gameId, userId }) => gameId === null && userId !== setterId).length;
  if (count === 0 || (stage !== 'playing' && stage !== 'results')) return null;
  return round === plan?.rounds.length
    ? msg('{count, plural, one {# more joins} other {# more join}} the next match', { count })
    : msg('{count, plural, one {# more joins} other {# more join}} the next round', { count });
}

export async function screenPage(
  core: Core,
  req: Request,
  room: Room,
  from: From,
  refusal?: Refusal,
): Promise<Page> {
  const { stage, plan, round } = room;
  const hosting = await hostingOf(core, req, room, from, refusal);
  const { players } = hosting;
  const address = joinAddress(req);
  const setter = players.find(({ userId }) => userId === room.setterId)?.name ?? null;
  const coach =
    stage === 'results' && plan?.format !== 'show' && room.puzzleId
      ? await askCoach(core, room.makerId, room.puzzleId)
      : null;

  async function contentOf(): Promise<Part> {
    if (!plan || stage === 'lobby') return lobbyPart(room, players, address);
    if (stage === 'podium') return podiumPart(players);
    if (stage === 'results') return resultsPart(core, room, players, coach);
    const emblem = emblemOf(gameOfRound({ plan, round }));
    if (stage === 'setting') return setting({ emblem, name: setter ?? msg('Someone') });
    return (await showStage(core, room)) ?? racePart(players, setter);
  }

  const main = screen({
    ...hosting,
    refreshIn: coach === 'still playing' ? 1 : hosting.refreshIn,
    stage,
    moment: MOMENTS[stage],
    address: asTyped(address),
    next: plan && stage === 'results' ? nextAfter(plan, round) : null,
    // A show's board has it.
    clue:
      stage === 'playing' && plan?.format !== 'show'
        ? (plan?.rounds[round - 1]?.entry?.clue ?? '')
        : '',
    latecomers: latecomersIn(room, players),
    content: await contentOf(),
  });
  return { title: msg('Party room'), main, inPlace: true, unlisted: true, bare: true };
}
