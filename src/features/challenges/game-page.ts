import type { Request } from 'express';
import { shownName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { challengesOf } from './challenges.ts';

function labelFor({ own, sender }: { own: boolean; sender: string | null }): Message {
  if (own) return msg('Your challenge');
  return sender ? msg('Compare with {name}', { name: shownName(sender) }) : msg('Compare results');
}

/** A daily can be in several friends' challenges, and then each gets a button. */
export async function challengeOnGamePage(
  core: Core,
  { id, mode }: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const entered = await challengesOf(core, playerOf(req).id, id);
  if (entered.length > 1)
    return {
      actions: entered.map((each) => ({
        label: labelFor(each),
        path: `/challenges/${each.token}`,
      })),
    };
  const label = entered.length === 1 ? msg('Compare results') : msg('Challenge a friend');
  return {
    actions: [{ label, path: `/games/${id}/challenge`, fields: {}, primary: mode === 'challenge' }],
  };
}
