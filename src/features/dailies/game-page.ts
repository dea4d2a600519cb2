import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { copyable } from '../../web/forms.ts';
import { playerOf } from '../../web/identity.ts';
import { template, type Part } from '../../web/page.ts';
import { absoluteUrl, languageOf } from '../../web/render.ts';
import { streakUpTo } from './streak.ts';

const streakBadge = template<{ streak: number }>('dailies/streak');
const shareCard = template<{ field: Part }>('dailies/share');

function scoreLine(score: number, streak: number): Message {
  return streak > 1
    ? msg('{score, plural, one {# point} other {# points}} · {streak}-day streak', {
        score,
        streak,
      })
    : msg('{score, plural, one {# point} other {# points}}', { score });
}

/** A finished daily as a few lines to paste into a chat. They spoil nothing. */
function shareText(req: Request, game: VisibleGame, day: Day, streak: number): string {
  const lines = [
    msg('Parlour {game}, {day}', { game: game.definition.name, day: dayLabel(day) }),
    scoreLine(game.score, streak),
    ...game.share(),
    absoluteUrl(req, '/daily'),
  ];
  return lines.map((line) => languageOf(req).text(line)).join('\n');
}

export async function dailyOnGamePage(
  core: Core,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const nextStep = { label: msg('More dailies'), path: '/daily' };
  if (!game.over || !game.day) return { nextStep };

  const streak = game.late ? 0 : await streakUpTo(core, playerOf(req).id, game.day);
  const text = shareText(req, game, game.day, streak);
  const field = copyable('share', msg('Share your result, with no spoilers'), text);
  return { nextStep, badges: [streakBadge({ streak })], belowBoard: shareCard({ field }) };
}
