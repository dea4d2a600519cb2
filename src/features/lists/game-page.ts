import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { template } from '../../web/page.ts';
import { listInReach } from './access.ts';
import { fitOf, nameOf, type Offer } from './fit.ts';
import { anchorOf, fieldsOf } from './list-page.ts';
import { pathOf } from './lists.ts';
import { isOver, latestRun, lengthOfRun, type Run } from './runs.ts';

const backPart = template<{ path: string; title: string }>('lists/back');

/** A game has no place if it is of an earlier run, or its entry has since been taken out. */
function progressIn(run: Run | null, gameId: string, title: string): Message {
  const ids = run ? [...run.played.map((each) => each.gameId), run.playing] : [];
  const place = ids.indexOf(gameId) + 1;
  return run && place > 0
    ? msg('{place} of {total} · {title}', { place, total: lengthOfRun(run), title })
    : msg('{title}', { title });
}

function nextStepIn(run: Run | null, offer: Offer, path: string): Action {
  if (!run || offer.entries.length === 0) return { label: msg('Back to the list'), path };
  if (isOver(run)) return { label: msg('See how you did'), path: `${path}#${anchorOf(offer)}` };
  const fields = { ...fieldsOf(offer), again: 'no' };
  return { label: msg('Next word'), path: `${path}/play`, fields };
}

export async function listOnGamePage(
  core: Core,
  { id, definition }: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const row = await core.db.listGame.findUnique({ where: { gameId: id } });
  const list = row && (await listInReach(core, req, row.token));
  if (!list)
    return {
      remarks: [msg('This word’s list is no longer here.')],
      nextStep: { label: msg('All games'), path: '/' },
    };

  const { userId, token, evil } = row;
  const offer = { definition, evil, entries: fitOf(list, definition).fit };
  const run = await latestRun(core.db, { userId, token, offer });
  const path = pathOf(list);
  return {
    title: msg('{game}: {title}', { game: nameOf(offer), title: list.title }),
    progress: progressIn(run, id, list.title),
    footnote: backPart({ path, title: list.title }),
    nextStep: nextStepIn(run, offer, path),
  };
}
