import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { seeOther } from '../../web/render.ts';
import { requireAdmin, requireSubject, userPath } from '../admin/index.ts';
import { clearSecondStep } from './steps.ts';

const PATH = '/admin/users/:id/clear-second-step';

export function adminRoutes(core: Core): Router {
  const router = Router();

  router.post(PATH, async (req, res) => {
    const { id } = await requireSubject(core, req);
    await clearSecondStep(core, requireAdmin(req), id);
    seeOther(res, userPath(id), { saved: 'second-step' });
  });

  // A refused form leaves its address in the address bar.
  router.get(PATH, (req, res) => {
    requireAdmin(req);
    seeOther(res, userPath(req.params.id));
  });

  return router;
}
