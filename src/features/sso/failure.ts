// Every way in which single sign-on can fail, with what the person is told.
import { msg, type Message } from '../../engine/message.ts';

export const FAILURES = {
  unreachable: {
    status: 503,
    reason: msg(
      'The sign-on service can’t be reached just now. Try again in a moment. Logging in with a password still works.',
    ),
  },
  declined: {
    status: 403,
    reason: msg('The sign-on service did not let you through, or you cancelled there.'),
  },
  unverified: {
    status: 400,
    reason: msg(
      'The sign-on service’s answer could not be accepted. If that happens again, tell whoever runs this site.',
    ),
  },
  lapsed: {
    status: 410,
    reason: msg('That sign-on has expired, has been used already, or began in another browser.'),
  },
  'another login': {
    status: 403,
    reason: msg('The login that asked for this link has ended, so nothing was linked.'),
  },
  'linked elsewhere': {
    status: 409,
    reason: msg(
      'That sign-on already opens another account here, so nothing was linked. Unlink it there, or delete that account, and then try again.',
    ),
  },
  'already linked': {
    status: 409,
    reason: msg('Your account is linked to a different sign-on. Unlink that one first.'),
  },
  'made already': {
    status: 409,
    reason: msg('That sign-on has an account here now. Sign on again to open it.'),
  },
  unlinked: {
    status: 409,
    reason: msg('That sign-on has just been unlinked from its account.'),
  },
} satisfies Record<string, { status: number; reason: Message }>;

export class SsoFailure extends Error {
  /** `detail` is for the operator's log, so it never holds a code, a token or a claim. */
  constructor(
    readonly kind: keyof typeof FAILURES,
    readonly detail?: string,
  ) {
    super(kind);
  }
}
