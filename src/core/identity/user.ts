/**
 * A guest belongs to one browser, and is merged into whoever logs in there. An account has an e-mail
 * address, or came by single sign-on. A member was made by someone else, and has a login card.
 */
export type UserKind = 'guest' | 'account' | 'member';
export type Role = 'player' | 'admin';

/** The person behind a request. */
export interface User {
  id: string;
  kind: UserKind;
  role: Role;
  name: string;
  email: string | null;
  theme: string;
  pictures: string;
  /** Null to follow the browser. */
  pageLanguage: string | null;
  timeZone: string | null;
  listed: boolean;
  /** Null until they choose one. Ask `puzzleLanguageOf` what to offer. */
  puzzleLanguage: string | null;
  /** An admin has taken them off the leaderboards, whatever they prefer. */
  hidden: boolean;
  /** The club that made this member. While it is set they are private: see `mayMeet`. */
  homeClubId: string | null;
  inClub: boolean;
}

/** Someone as an admin sees them. */
export interface Subject extends Pick<
  User,
  'id' | 'kind' | 'role' | 'name' | 'email' | 'hidden' | 'homeClubId'
> {
  createdAt: Date;
  seenAt: Date;
  suspendedAt: Date | null;
}

/** The `seenAt` of a member whose card has yet to be used. */
export const NEVER_SEEN = new Date(0);

export const THEMES = ['system', 'light', 'dark'] as const;
export const PICTURES = ['classic', 'gentle'] as const;
