import type { Request } from 'express';
import { dayLabel } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { archivePath } from './archive-page.ts';
import { dailiesIn } from './archive.ts';
import { roundLanguageOf, sharedLines } from './game-page.ts';
import { shareButton } from './share.ts';

/** A past daily leads to the rest of its day, and then back to the calendar. */
export async function archiveOnGamePage(
  core: Core,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const { day } = game.puzzle;
  if (!game.over || !day) return {};
  const language = roundLanguageOf(req, game);
  const dailies = (await dailiesIn(core, req.user, [day], language))(day);
  const next = dailies.find(({ tried }) => !tried || tried.status === 'playing');
  const calendar = { label: msg('The archive'), path: archivePath(req, day, language) };
  const remarks = [msg('The daily of {day}, unranked.', { day: dayLabel(day) })];
  const share = shareButton(req, sharedLines(req, game, day, 0), {
    primary: false,
    language: game.language,
  });
  if (!next) return { remarks, share, nextStep: calendar };
  const nextStep = {
    label: msg('Next puzzle'),
    path: `/daily/${next.definition.kind}`,
    fields: { day, language },
  };
  return { remarks, share, nextStep, actions: [calendar] };
}
