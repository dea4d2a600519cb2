import type { Response } from 'express';
import type { Returner } from '../../core/identity/logins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { beginHandshake } from '../../web/handshakes.ts';
import { logIn } from '../../web/identity.ts';
import { seeOther } from '../../web/render.ts';

/** Where a login waits for a code, and the purpose of its handshake. */
export const SECOND_STEP = { path: '/login/second-step', purpose: 'second-step' };

export const JUST_CHANGED = msg('Your account has just changed. Log in again.');

/**
 * Answers a request that has proved who it is from: logs them in and leads to `next`, or, if they have
 * a second step, leads there with no session made and no guest merged. `stillHolds` runs once either way.
 */
export async function finishLogin(
  res: Response,
  core: Core,
  returner: Returner,
  next: string,
): Promise<void> {
  const { userId } = returner;
  const step = { userId, confirmed: true };
  // The suspended go on to `logIn`, which refuses them.
  if (await core.db.secondStep.count({ where: { ...step, user: { suspendedAt: null } } })) {
    await core.transaction(async (tx) => {
      await lockUser(tx, userId);
      await returner.stillHolds?.(tx);
      await beginHandshake(res, SECOND_STEP.purpose, {}, userId, tx);
    });
    return seeOther(res, SECOND_STEP.path, { next: next === '/' ? undefined : next });
  }

  async function stillHolds(tx: Transaction): Promise<void> {
    if (await tx.secondStep.count({ where: step })) throw new NotAllowed(JUST_CHANGED);
    await returner.stillHolds?.(tx);
  }
  await logIn(res, core, { userId, stillHolds });
  seeOther(res, next);
}
