import type { Request } from 'express';

export interface Link {
  href: string;
  label: string;
  current: boolean;
}

/** The links at the top of every page. */
export function navigation({ user, path, app }: Request): Link[] {
  const links: [string, string][] = [
    ['/daily', 'Daily'],
    ['/leaderboards', 'Ranks'],
  ];
  if (user) links.push(['/profile', 'Profile']);
  if (!user) links.push(['/login', 'Log in']);
  if (!user?.email) links.push(['/signup', 'Sign up']);
  return links.map(([to, label]) => ({ href: app.locals.url(to), label, current: to === path }));
}
