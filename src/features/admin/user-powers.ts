// Which of an admin's powers a user's page offers, and what it says that each will do.
import { can } from '../../core/identity/can.ts';
import type { Subject } from '../../core/identity/user.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';

export interface Power {
  /** The last part of its address. */
  form: string;
  effect: Message;
  button: Message;
  /** The label that it is folded under, if it should take two presses. */
  fold: Message | null;
}

const HIDE: Power = {
  form: 'hide',
  effect: msg(
    'Hiding keeps them off every leaderboard. They play on, and can see that they are hidden.',
  ),
  button: msg('Hide from the boards'),
  fold: null,
};
const UNHIDE: Power = {
  form: 'unhide',
  effect: msg('They are hidden from every leaderboard.'),
  button: msg('Let back on the boards'),
  fold: null,
};
const HIDE_SELF = { ...HIDE, effect: msg('Hiding keeps you off every leaderboard. You play on.') };
const UNHIDE_SELF = { ...UNHIDE, effect: msg('You are hidden from every leaderboard.') };
const RESET_LINK: Power = {
  form: 'reset-link',
  effect: msg(
    'Have they forgotten their password? A link lets them choose another, and ends any earlier link.',
  ),
  button: msg('Get a reset link'),
  fold: null,
};
const PROMOTE: Power = {
  form: 'promote',
  effect: msg('They will be able to do all that you can, to anyone, you included.'),
  button: msg('Yes, make them an admin'),
  fold: msg('Make an admin'),
};
const DEMOTE: Power = {
  form: 'demote',
  effect: msg('They keep their account and their games, and lose these pages.'),
  button: msg('Yes, take it away'),
  fold: msg('Take away the admin role'),
};
const STEP_DOWN: Power = {
  form: 'demote',
  effect: msg('You lose these pages at once, and only another admin can give them back.'),
  button: msg('Yes, step down'),
  fold: msg('Step down as an admin'),
};
const UNSUSPEND: Power = {
  form: 'unsuspend',
  effect: msg('They are suspended: they cannot log in, and are on no leaderboard.'),
  button: msg('Lift the suspension'),
  fold: null,
};

function suspension(subject: Subject): Power {
  const effect = can(subject, 'log out')
    ? msg(
        'They are logged out everywhere at once and leave the leaderboards, until you lift it. Their games are kept.',
      )
    : msg(
        'A guest has no way to log back in, so they lose their games for good. While guests are on, they can return as a new one.',
      );
  return { form: 'suspend', effect, button: msg('Yes, suspend them'), fold: msg('Suspend') };
}

function deletion(name: string, games: number, warnings: Message[]): Power {
  const effect = sentences(
    msg(
      '<bdi>{name}</bdi> goes for good, with {games, plural, =0 {their} one {their # game and their} other {their # games and their}} scores, settings and ways to log in.',
      { name, games },
    ),
    msg('In games with others, their seat stays without a name. The log keeps its entries.'),
    ...warnings,
  );
  return { form: 'delete', effect, button: msg('Delete for good'), fold: msg('Delete') };
}

export function powersOver(
  subject: Subject,
  { own, lastAdmin, games }: { own: boolean; lastAdmin: boolean; games: number },
  deletionWarnings: Message[],
): Power[] {
  if (own) return [subject.hidden ? UNHIDE_SELF : HIDE_SELF, ...(lastAdmin ? [] : [STEP_DOWN])];
  const [suspended, admin] = [subject.suspendedAt !== null, can(subject, 'administer')];
  return [
    suspended && UNSUSPEND,
    !suspended && can(subject, 'use a password') && RESET_LINK,
    subject.hidden ? UNHIDE : HIDE,
    admin ? DEMOTE : !suspended && can(subject, 'be an admin') && PROMOTE,
    !suspended && suspension(subject),
    deletion(subject.name, games, deletionWarnings),
  ].filter((power) => power !== false);
}
