// A class or a family: its people, their cards and its own leaderboard.
import type { Feature } from '../../web/feature.ts';

export type { ClubSeen } from '../../web/feature.ts';
export {
  clubPath,
  clubsOf,
  clubTopic,
  lockClub,
  requireClub,
  requireLeader,
  rosterOf,
  type Person,
} from './membership.ts';

export function clubs(): Feature {
  return {};
}
