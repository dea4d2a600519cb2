import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { inLanguage } from '../../core/puzzle-languages.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { template, withQuery } from '../../web/page.ts';
import { languageQuery, puzzleLanguageOf } from '../../web/puzzle-language.ts';
import { siteName } from '../../web/render.ts';
import { todayFor } from '../../web/request.ts';
import { legsAfter, roundOf, type Round } from './round.ts';
import { shareButton } from './share.ts';
import { streakUpTo } from './streak.ts';

const streakBadge = template<{ streak: number }>('dailies/streak');

function scoreLine(score: number, streak: number): Message {
  return streak > 1
    ? msg('{score, plural, one {# point} other {# points}} · {streak}-day streak', {
        score,
        streak,
      })
    : msg('{score, plural, one {# point} other {# points}}', { score });
}

/** A finished daily as a few lines to paste into a chat. They spoil nothing. */
export function sharedLines(
  req: Request,
  game: VisibleGame,
  day: Day,
  streak: number,
): (string | Message)[] {
  return [
    msg('{site} {game}, {day}', {
      site: siteName(req),
      game: inLanguage(game.definition.name, game.language),
      day: dayLabel(day),
    }),
    scoreLine(game.score, streak),
    ...game.share(),
  ];
}

/** The language of the dailies that this one leads on to. */
export function roundLanguageOf(req: Request, { definition, language }: VisibleGame): string {
  return definition.hasLanguage ? language : puzzleLanguageOf(req);
}

function nextStepIn(req: Request, round: Round, kind: string, today: Day): Action {
  const { day, language, complete } = round;
  const dailies = withQuery('/daily', languageQuery(req, language));
  if (complete)
    // With its day, so that it is still this card that opens after midnight.
    return { label: msg('Your card'), path: withQuery(dailies, { card: day }) };

  // Another day's dailies can be finished, but no longer begun.
  const next = legsAfter(round, kind).find(({ gameId }) => gameId !== null || day === today);
  if (!next) return { label: msg('More dailies'), path: dailies };
  const label = msg('Next puzzle');
  return next.gameId
    ? { label, path: `/games/${next.gameId}` }
    : { label, path: `/daily/${next.definition.kind}`, fields: { language } };
}

export async function dailyOnGamePage(
  core: Core,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  if (!game.over || !game.puzzle.day) return {};
  const userId = playerOf(req).id;
  const round = await roundOf(core, userId, game.puzzle.day, roundLanguageOf(req, game));
  const nextStep = nextStepIn(req, round, game.definition.kind, todayFor(req, core.now()));
  // A second try counts for no day.
  if (!game.day) return { nextStep };

  const streak = game.late ? 0 : await streakUpTo(core, userId, game.day);
  const share = shareButton(req, sharedLines(req, game, game.day, streak), {
    primary: false,
    language: game.language,
  });
  return { nextStep, badges: [streakBadge({ streak })], share };
}
