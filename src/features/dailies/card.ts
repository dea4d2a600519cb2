// The day's card, for a round that is complete, and the progress towards it.
import type { Request } from 'express';
import { dayLabel, isDay, type Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { inLanguage, languageFor } from '../../core/puzzle-languages.ts';
import { msg, type Message } from '../../engine/message.ts';
import { HttpError } from '../../web/http-error.ts';
import { template, type Part } from '../../web/page.ts';
import { siteName } from '../../web/render.ts';
import { queryField } from '../../web/request.ts';
import { FULL_POINTS } from '../leaderboards/index.ts';
import { emblemOf } from '../play/index.ts';
import { countdownFrom } from './countdown.ts';
import { roundOf, type Result, type Round } from './round.ts';
import { shareButton } from './share.ts';
import { streakUpTo } from './streak.ts';

const SQUARES = 5;

interface Row {
  kind: string;
  name: Message;
  emblem: Part;
  path: string;
  detail: Message;
  points: number;
  /** Whether each is filled. */
  squares: boolean[];
  full: boolean;
  beatCoach: boolean;
}

const card = template<{
  day: Day;
  date: Message;
  verdict: Message;
  total: number;
  most: number;
  streak: number;
  rows: Row[];
  coachBeaten: number;
  share: Part;
  countdown: Part;
}>('dailies/card');
const progress = template<{
  legs: { kind: string; done: boolean }[];
  done: number;
  total: number;
}>('dailies/progress');

function totalOf({ legs }: Round): number {
  return legs.reduce((sum, { result }) => sum + (result?.points ?? 0), 0);
}

/** Any points fill one, and only full points fill them all. */
function squaresFor(points: number): boolean[] {
  const filled =
    points === FULL_POINTS ? SQUARES : Math.ceil(((SQUARES - 1) * points) / FULL_POINTS);
  return Array.from({ length: SQUARES }, (_, index) => index < filled);
}

function detailOf({ score, par, coachScore }: Result): Message {
  return coachScore === null
    ? msg('<b>{score, number}</b> · par {par, number}', { score, par })
    : msg('<b>{score, number}</b> · par {par, number} · coach {coachScore, number}', {
        score,
        par,
        coachScore,
      });
}

function rowsOf({ legs, language }: Round): Row[] {
  return legs.flatMap(({ definition, gameId, result }) =>
    result
      ? {
          kind: definition.kind,
          name: inLanguage(definition.name, languageFor(definition, language)),
          emblem: emblemOf(definition),
          path: `/games/${gameId}`,
          detail: detailOf(result),
          points: result.points,
          squares: squaresFor(result.points),
          full: result.points === FULL_POINTS,
          beatCoach: result.coachScore !== null && result.score > result.coachScore,
        }
      : [],
  );
}

function verdictOn(share: number): Message {
  if (share === 1) return msg('A perfect day!');
  if (share >= 0.8) return msg('A brilliant day!');
  if (share >= 0.6) return msg('A fine day');
  return share >= 0.3 ? msg('A full round') : msg('A tough day');
}

/** The squares come first, so that they line up in any typeface. */
function sharedRow({ name, points, squares, full, beatCoach }: Row): Message {
  const mark = full ? '🟩' : '🟨';
  const bar = squares.map((filled) => (filled ? mark : '⬜')).join('');
  return beatCoach
    ? msg('{bar} {name} {points} ⭐', { bar, name, points })
    : msg('{bar} {name} {points}', { bar, name, points });
}

function dayCard(req: Request, round: Round, streak: number, now: Date): Part {
  const { day, language } = round;
  const rows = rowsOf(round);
  const [date, total, most] = [dayLabel(day), totalOf(round), FULL_POINTS * rows.length];
  const coachBeaten = rows.filter(({ beatCoach }) => beatCoach).length;
  const lines = [
    msg('{site}, {date}', { site: siteName(req), date }),
    streak > 1
      ? msg('{total}/{most} · 🔥 {streak}-day streak', { total, most, streak })
      : msg('{total}/{most}', { total, most }),
    ...rows.map(sharedRow),
    ...(coachBeaten > 0
      ? [
          msg('⭐ Beat the coach in {coachBeaten, plural, one {# game} other {# games}}', {
            coachBeaten,
          }),
        ]
      : []),
  ];
  return card({
    day,
    date,
    verdict: verdictOn(total / most),
    total,
    most,
    streak,
    rows,
    coachBeaten,
    share: shareButton(req, lines, { primary: true, language }),
    countdown: countdownFrom(req, day, now),
  });
}

function progressIn(round: Round): Part {
  const legs = round.legs.map(({ definition, result }) => ({
    kind: definition.kind,
    done: result !== null,
  }));
  return progress({ legs, done: legs.filter(({ done }) => done).length, total: totalOf(round) });
}

function dayAskedFor(req: Request): Day | null {
  const text = queryField(req, 'card');
  if (text === '' || isDay(text)) return text || null;
  throw new HttpError(400, msg('“{name}” must be a day, such as 2026-03-14.', { name: 'card' }));
}

/** The card is of the day in the query, if the player completed that, and otherwise of today. */
export async function roundParts(
  core: Core,
  req: Request,
  today: Day,
  language: string,
  streak: number,
): Promise<{ progress: Part; card: Part | null }> {
  const [userId, day, now] = [req.user?.id, dayAskedFor(req), core.now()];
  const round = await roundOf(core, userId, today, language);
  const progress = progressIn(round);
  if (userId && day && day !== today) {
    const other = await roundOf(core, userId, day, language);
    if (other.complete)
      return { progress, card: dayCard(req, other, await streakUpTo(core, userId, day), now) };
  }
  return { progress, card: round.complete ? dayCard(req, round, streak, now) : null };
}
