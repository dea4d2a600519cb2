import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { render } from '../../web/render.ts';
import { requireAdmin } from './frame.ts';
import { requireSubject } from './subjects.ts';
import { userPage } from './user-page.ts';
import { usersPage } from './users-page.ts';

export function userRoutes(core: Core): Router {
  const router = Router();

  router.get('/admin/users', async (req, res) => {
    requireAdmin(req);
    await render(res, await usersPage(core, req));
  });

  router.get('/admin/users/:id', async (req, res) => {
    await render(res, await userPage(core, req, await requireSubject(core, req)));
  });

  return router;
}
