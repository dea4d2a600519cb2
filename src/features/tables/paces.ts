import { msg } from '../../engine/message.ts';

/** How long the others wait for a move before they may go on without it. The first is the default. */
export const PACES = [
  { minutes: 1440, label: msg('1 day') },
  { minutes: 10, label: msg('10 minutes') },
  { minutes: 4320, label: msg('3 days') },
] as const;
