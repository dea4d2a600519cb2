import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { seeOther } from '../../web/render.ts';
import { requireAdmin, requireSubject, userPath } from '../admin/index.ts';
import { clearSecondStep } from './steps.ts';

export function adminRoutes(core: Core): Router {
  return Router().post('/admin/users/:id/clear-second-step', async (req, res) => {
    const { id } = await requireSubject(core, req);
    await clearSecondStep(core, requireAdmin(req), id);
    seeOther(res, userPath(id), { saved: 'second-step' });
  });
}
