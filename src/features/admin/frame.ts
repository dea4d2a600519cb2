// What every admin's page has around it.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import { msg, type Message } from '../../engine/message.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { template, type Link, type Page, type Part } from '../../web/page.ts';

const TABS = [
  { label: msg('Site'), path: '/admin' },
  { label: msg('People'), path: '/admin/users' },
  { label: msg('Health'), path: '/admin/health' },
  { label: msg('Log'), path: '/admin/log' },
] as const;

const frame = template<{
  heading: Message;
  tabs: (Link & { current: boolean })[];
  confirmation: Message | null;
  body: Part;
}>('admin/frame');

/** To anyone else, these pages do not exist. */
export function requireAdmin({ user }: Request): User {
  if (!user || !can(user, 'administer')) throw noSuchPage();
  return user;
}

export function adminPage(
  tab: (typeof TABS)[number]['path'],
  heading: Message,
  body: Part,
  confirmation: Message | null = null,
): Page {
  const tabs = TABS.map((each) => ({ ...each, current: each.path === tab }));
  return { title: heading, unlisted: true, main: frame({ heading, tabs, confirmation, body }) };
}
