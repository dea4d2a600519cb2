import type { Request } from 'express';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { adminPage } from './frame.ts';

const user = template<{ cards: (Part | null)[] }>('admin/user');

export async function userPage(
  _core: Core,
  req: Request,
  subject: Subject,
  refusals: Refusal[] = [],
): Promise<Page> {
  const form = new Form(refusals);
  const cards = await Promise.all(
    req.app.locals.features.map(
      async (each) => (await each.onUserPage?.(req, subject, form)) ?? null,
    ),
  );
  return adminPage('/admin/users', msg('{name}', { name: subject.name }), user({ cards }));
}
