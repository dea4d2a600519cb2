// A member's own page for an assignment. It names a word only once they have finished it.
import type { Day } from '../../core/calendar.ts';
import type { TaskResult } from '../../db/assignment-queries.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { clubPath, type ClubSeen } from '../clubs/index.ts';
import { lid } from '../play/index.ts';
import { assignmentPath, isOfWords, type Assignment, type Task } from './assignments.ts';
import {
  dueForMember,
  MARKS,
  missesLabel,
  pointsLabel,
  sizeOf,
  stateLabel,
  titleOf,
} from './labels.ts';
import { cellOf, isFinished, totalsOf, type Totals } from './report.ts';

interface Facts {
  assignment: Assignment;
  club: ClubSeen;
  /** Those that are set for them. */
  tasks: Task[];
  results: (TaskResult & { gameId: string })[];
  today: Day;
}

interface Line {
  path: string;
  label: Name;
  clue: string;
  status: string;
  mark: string;
  result: Message;
  figure: Message;
}

const summaryPart = template<{
  kind: string;
  lid: Part;
  club: { name: string; path: string };
  headline: Message;
  due: Message | null;
  /** Null once there is nothing left to play. */
  playPath: string | null;
  lines: Line[];
}>('assignments/summary');

function headlineOf({ finished, won, score }: Totals, total: number, ofWords: boolean): Message {
  if (total === 0) return msg('There is nothing in this one for you.');
  if (finished < total) return msg('{finished} of {total} done', { finished, total });
  return ofWords
    ? msg('All done! You solved {won} of {total}.', { won, total })
    : msg('All done! You scored {points}.', { points: pointsLabel(score) });
}

export function summaryPage({ assignment, club, tasks, results, today }: Facts): Page {
  const ofWords = isOfWords(assignment);
  const entries = new Map(tasks.map(({ position, entry }) => [position, entry]));
  const finished = results
    .map((result) => ({ ...result, ...cellOf(result, ofWords) }))
    .filter(isFinished);
  const done = finished.length >= tasks.length;
  const title = titleOf(assignment);
  const main = summaryPart({
    kind: assignment.kind,
    lid: lid(gameOf(assignment.kind), title, sizeOf(assignment, tasks.length), ofWords),
    club: { name: club.name, path: clubPath(club.id) },
    headline: headlineOf(totalsOf(finished), tasks.length, ofWords),
    due: done ? null : dueForMember(assignment, today),
    playPath: done ? null : `${assignmentPath(assignment.id)}/play`,
    lines: finished.map(({ gameId, position, state, misses, score }, index) => ({
      path: `/games/${gameId}`,
      label: entries.get(position)?.text ?? msg('Game {position}', { position: index + 1 }),
      clue: entries.get(position)?.clue ?? '',
      status: state,
      mark: MARKS[state],
      result: stateLabel(state, ofWords),
      figure: ofWords ? missesLabel(misses) : pointsLabel(score),
    })),
  });
  return { title, main, day: today };
}
