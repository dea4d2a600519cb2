// What an admin's page about a user says of their clubs.
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { Name } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { userPath } from '../admin/index.ts';
import { clubsOf, rosterOf } from './membership.ts';

const card = template<{
  madeBy: { name: string; leaders: { name: Name; path: string }[] } | null;
  leads: string[];
}>('clubs/user');

export async function clubsOfSubject(
  core: Core,
  { id, homeClubId }: Subject,
): Promise<Part | null> {
  const clubs = await clubsOf(core, id);
  const home = clubs.find((club) => club.id === homeClubId);
  const leads = clubs.filter(({ leader }) => leader).map(({ name }) => name);
  if (!home) return leads.length > 0 ? card({ madeBy: null, leads }) : null;
  const leaders = (await rosterOf(core, home.id))
    .filter(({ leader }) => leader)
    .map((leader) => ({ name: leader.name, path: userPath(leader.id) }));
  return card({ madeBy: { name: home.name, leaders }, leads });
}
