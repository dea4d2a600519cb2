// The big screen after a round, and after a match.
import type { Core } from '../../core/index.ts';
import type { StoredGame } from '../../core/play/stored-game.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { answerOf, recapOf } from '../play/index.ts';
import type { CoachPlay } from './coach-play.ts';
import type { NamedPlayer, SplitName } from './names.ts';
import type { Room } from './rooms.ts';
import { standingsOf, type Standing } from './standings.ts';

/** As many as can be read across a room. Each phone shows its own. */
const MOST_LINES = 8;
const MOST_RUNNERS_UP = 4;
const MOST_NAMES = 3;

interface Table {
  lines: (Omit<Standing, 'members'> & { members: Message | null })[];
  others: number;
  withPoints: boolean;
}

interface Play {
  heading: Message;
  recap: Part;
}

const results = template<{
  answer: Part | null;
  plays: Play[];
  remark: Message | null;
  table: Table;
}>('rooms/screen/results');

const podium = template<{
  heading: Message;
  steps: {
    rank: number;
    names: SplitName[];
    others: number;
    members: Message | null;
    total: number;
  }[];
  table: Table;
}>('rooms/screen/podium');

function membersOf({ members }: Standing): Message | null {
  if (members.length === 0) return null;
  const others = members.length - MOST_NAMES;
  const rest = msg('{others} more', { others });
  return msg('{names}', { names: others > 1 ? [...members.slice(0, MOST_NAMES), rest] : members });
}

function tableOf(standings: Standing[], most: number, withPoints: boolean): Table {
  const lines = standings.slice(0, most).map((line) => ({ ...line, members: membersOf(line) }));
  return { lines, others: standings.length - lines.length, withPoints };
}

async function furthestGame({ db, store }: Core, { puzzleId }: Room): Promise<StoredGame | null> {
  const found = await db.game.findFirst({
    where: { puzzleId: puzzleId ?? '', status: 'over' },
    orderBy: [{ moves: 'desc' }, { id: 'asc' }],
    select: { id: true },
  });
  return found && store.load(found.id);
}

function drawn(draw: typeof recapOf, { definition, referee }: StoredGame, state: unknown): Part {
  return draw(definition, referee.view(state, 0), referee.pack);
}

function remarkOn({ setterId }: Room, players: NamedPlayer[], anyScored: boolean): Message | null {
  const setter = players.find(({ userId }) => userId === setterId);
  if (!setter) return anyScored ? null : msg('Nobody scored this round.');
  const { name, points } = setter;
  return points > 0
    ? msg('{name} set it, and earns {points, number} points.', { name, points })
    : msg('{name} set it. Nobody found it, so it earns nothing.', { name });
}

export async function resultsPart(
  core: Core,
  room: Room,
  players: NamedPlayer[],
  coach: CoachPlay,
): Promise<Part> {
  const [best] = players
    .filter(({ gameId, points }) => gameId !== null && points > 0)
    .sort((a, b) => b.points - a.points);
  const furthest = await furthestGame(core, room);
  const bestGame =
    best?.gameId && room.plan?.format !== 'show' && (await core.store.load(best.gameId));

  const plays: Play[] = [];
  if (bestGame) {
    const heading = msg('Best play: {name}', { name: best.name });
    plays.push({ heading, recap: drawn(recapOf, bestGame, bestGame.state) });
  }
  const coached = coach === 'still playing' ? undefined : coach?.state;
  if (furthest && coached)
    plays.push({ heading: msg('The coach'), recap: drawn(recapOf, furthest, coached) });

  return results({
    // The coach plays to the end, so its game has hands that no player may have reached.
    answer: furthest && drawn(answerOf, furthest, coached ?? furthest.state),
    plays,
    remark: remarkOn(room, players, best !== undefined),
    table: tableOf(standingsOf(players), MOST_LINES, true),
  });
}

function verdictOf(winners: Name[]): Message {
  const [name] = winners;
  if (name === undefined) return msg('No points, so no winner this time');
  if (winners.length === 1) return msg('{name} wins!', { name });
  return winners.length === 2
    ? msg('{winners} share the win!', { winners })
    : msg('A {count}-way tie!', { count: winners.length });
}

/** Those who tie share a step, and nobody climbs one without a point. */
export function podiumPart(players: NamedPlayer[]): Part {
  const standings = standingsOf(players);
  const isPlaced = ({ rank, total }: Standing): boolean => rank <= 3 && total > 0;
  const onStep = (rank: number): Standing[] =>
    standings.filter((line) => isPlaced(line) && line.rank === rank);
  const steps = [1, 2, 3].map(onStep).flatMap(([first, ...tied]) => {
    if (!first) return [];
    const names = [first, ...tied];
    return {
      rank: first.rank,
      names: names.slice(0, MOST_NAMES),
      others: Math.max(0, names.length - MOST_NAMES),
      members: tied.length === 0 ? membersOf(first) : null,
      total: first.total,
    };
  });
  const rest = standings.filter((line) => !isPlaced(line));
  return podium({
    heading: verdictOf(onStep(1).map(({ name }) => name)),
    steps,
    table: tableOf(steps.length > 0 ? rest : [], MOST_RUNNERS_UP, false),
  });
}
