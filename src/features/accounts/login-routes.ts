import { Router } from 'express';
import { admit } from '../../core/identity/admission.ts';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { refuse } from '../../engine/result.ts';
import { logIn, logOut } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import {
  clientAddress,
  detectedTimeZone,
  field,
  localPath,
  queryField,
} from '../../web/request.ts';
import { checkSignUp, unlessEmailTaken } from './accounts.ts';
import { loginPage, signUpPage } from './login-pages.ts';
import { authenticate } from './authenticate.ts';

const NO_MATCH = refuse(
  msg('That e-mail address and password don’t match an account.'),
  'password',
);

export function loginRoutes(core: Core): Router {
  const router = Router();

  for (const [path, page] of Object.entries({ '/signup': signUpPage, '/login': loginPage })) {
    router.get(path, async (req, res) => {
      const next = localPath(queryField(req, 'next'));
      if (can(req.user, 'sign up')) await render(res, page(req, next));
      else seeOther(res, next);
    });
  }

  router.post('/signup', async (req, res) => {
    const admission = await admit(core, 'account', clientAddress(req));
    const next = localPath(field(req, 'next'));
    const details = await checkSignUp(core, {
      email: field(req, 'email'),
      name: field(req, 'name'),
      password: field(req, 'password'),
    });
    if (Array.isArray(details)) return renderRefused(res, signUpPage(req, next, details));

    const newcomer = { admission, details, timeZone: detectedTimeZone(req) };
    const result = await unlessEmailTaken(logIn(res, core, newcomer));
    if (result.ok) seeOther(res, next);
    else await renderRefused(res, signUpPage(req, next, [result]));
  });

  router.post('/login', async (req, res) => {
    const next = localPath(field(req, 'next') || queryField(req, 'next'));
    const [email, password] = [field(req, 'email'), field(req, 'password')];
    const userId = email && password && (await authenticate(req, core, email, password));
    if (!userId) return renderRefused(res, loginPage(req, next, [NO_MATCH]));

    await logIn(res, core, { userId });
    seeOther(res, next);
  });

  router.post('/logout', async (_req, res) => {
    await logOut(res, core);
    seeOther(res, '/');
  });

  return router;
}
