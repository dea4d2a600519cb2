import { Router } from 'express';
import { admit, whyNoAccount } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import type { Door } from '../../web/feature.ts';
import { logOut } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { authenticate } from './authenticate.ts';
import { finishLogin } from './finish-login.ts';
import { invitationPage, loginPage, noSignUpPage, signUpPage } from './login-pages.ts';
import { signUp } from './sign-up.ts';

const NO_MATCH = refuse(
  msg('That e-mail address and password don’t match an account.'),
  'password',
);

export function loginRoutes(core: Core): Router {
  const router = Router();

  const signUpDoor = (read: (name: string) => string): Door => ({
    page: 'signup',
    next: localPath(read('next')),
    invitation: read('invitation').trim(),
  });

  router.get('/signup', async (req, res) => {
    const door = signUpDoor((name) => queryField(req, name));
    const loggedIn = can(req.user, 'log out') ? req.user : undefined;
    if (loggedIn && door.invitation === '') return seeOther(res, door.next);
    const reason = await whyNoAccount(core, door.invitation);
    if (loggedIn) await render(res, invitationPage(req, loggedIn, door, reason));
    else if (reason) await render(res.status(403), noSignUpPage(door.next, reason));
    else await render(res, signUpPage(req, door));
  });

  router.post('/signup', async (req, res) => {
    const door = signUpDoor((name) => field(req, name));
    const admission = await admit(core, 'account', clientAddress(req), door.invitation);
    const refusals = await signUp(res, core, admission);
    if (refusals.length === 0) seeOther(res, door.next);
    else await renderRefused(res, signUpPage(req, door, refusals));
  });

  router.get('/login', async (req, res) => {
    const next = localPath(queryField(req, 'next'));
    if (can(req.user, 'sign up')) await render(res, loginPage(req, next));
    else seeOther(res, next);
  });

  router.post('/login', async (req, res) => {
    const next = localPath(field(req, 'next') || queryField(req, 'next'));
    const [email, password] = [field(req, 'email'), field(req, 'password')];
    const returner = email && password && (await authenticate(req, core, email, password));
    if (!returner) return renderRefused(res, loginPage(req, next, [NO_MATCH]));
    try {
      await finishLogin(res, core, returner, next);
    } catch (error) {
      if (!(error instanceof NotAllowed)) throw error;
      await render(res.status(403), loginPage(req, next, [refuse(error.reason, 'email')]));
    }
  });

  router.post('/logout', async (req, res) => {
    await logOut(res, core);
    seeOther(res, localPath(field(req, 'next')));
  });

  return router;
}
