import { Router, type Response } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { LimitReached } from '../../core/limits.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field, localPath, queryField } from '../../web/request.ts';
import { SECOND_STEP } from '../accounts/index.ts';
import { parseCode, type Code } from './codes.ts';
import { logInWithCode, pendingLogin } from './login.ts';
import { codePage, endedPage } from './pages.ts';

function tooMany(kind: Code['kind'], seconds: number): Message {
  const [minutes, hours] = [Math.ceil(seconds / 60), Math.ceil(seconds / 3600)];
  return sentences(
    msg('There have been too many wrong codes for this account.'),
    hours > 1
      ? msg('Try again in {hours, number} hours.', { hours })
      : msg('Try again in {minutes, plural, one {# minute} other {# minutes}}.', { minutes }),
    ...(kind === 'app' ? [msg('You can use a recovery code meanwhile.')] : []),
  );
}

export function loginRoutes(core: Core): Router {
  const router = Router();

  /** Another tab may have finished the login. */
  async function nothingPending(res: Response, next: string): Promise<void> {
    if (can(res.req.user, 'log out')) seeOther(res, next);
    else await render(res.status(410), endedPage(next));
  }

  router.get(SECOND_STEP.path, async (req, res) => {
    const next = localPath(queryField(req, 'next'));
    if (await pendingLogin(core, req)) await render(res, codePage(next));
    else await nothingPending(res, next);
  });

  router.post(SECOND_STEP.path, async (req, res) => {
    const next = localPath(field(req, 'next') || queryField(req, 'next'));
    const pending = await pendingLogin(core, req);
    if (!pending) return nothingPending(res, next);
    const typed = field(req, 'code');
    const code = parseCode(typed);
    if (!code.ok) return renderRefused(res, codePage(next, code, typed));

    const { kind } = code.value;
    try {
      const result = await logInWithCode(res, core, pending, code.value);
      if (result.ok) return seeOther(res, next);
      // A long code is worth correcting. The app's is better read afresh.
      await renderRefused(res, codePage(next, result, kind === 'recovery' ? typed : ''));
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      res.status(429).set('Retry-After', String(error.retrySeconds));
      await render(res, codePage(next, refuse(tooMany(kind, error.retrySeconds), 'code')));
    }
  });

  return router;
}
