export type { User } from '../../db/session-store.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
