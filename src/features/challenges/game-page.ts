import type { Request } from 'express';
import { namesApart } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { challengesOf } from './challenges.ts';

function labelFor({ own, sender }: { own: boolean; sender: string | null }, name: Name): Message {
  if (own) return msg('Your challenge');
  return sender ? msg('Compare with {name}', { name }) : msg('Compare results');
}

/** A daily can be in several friends' challenges, and then each gets a button. */
export async function challengeOnGamePage(
  core: Core,
  { id, mode }: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const entered = await challengesOf(core, playerOf(req).id, id);
  const names = namesApart(entered.map(({ sender }) => sender ?? ''));
  if (entered.length > 1)
    return {
      actions: entered.map((each, index) => ({
        label: labelFor(each, at(names, index)),
        path: `/challenges/${each.token}`,
      })),
    };
  const label = entered.length === 1 ? msg('Compare results') : msg('Challenge a friend');
  return {
    actions: [{ label, path: `/games/${id}/challenge`, fields: {}, primary: mode === 'challenge' }],
  };
}
