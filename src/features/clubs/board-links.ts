// From the dailies to the boards of the player's clubs.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Link } from '../../web/page.ts';
import { clubPath, clubsOf } from './membership.ts';

export async function boardLinks(core: Core, { user }: Request): Promise<Link[]> {
  if (!user || !(user.inClub || user.homeClubId)) return [];
  return (await clubsOf(core, user.id)).map(({ id, name }) => ({
    label: msg('Leaderboard of {name}', { name }),
    path: `${clubPath(id)}#board`,
  }));
}
