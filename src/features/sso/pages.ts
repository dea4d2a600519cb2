import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import type { Door } from '../../web/feature.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { field } from '../../web/request.ts';
import { nameField } from '../accounts/index.ts';
import type { Person } from './person.ts';
import type { Errand } from './tickets.ts';

interface WayOn {
  title: Message;
  again: Part | null;
  way: Link;
}

const start = template<{ label: Message; hidden: HiddenField[]; look: string }>('sso/start');
const door = template<{ button: Part; host: string }>('sso/door');
const leaving = template<{ address: string; host: string }>('sso/leaving');
const newcomer = template<{
  label: string;
  action: string;
  name: Part;
  hasGames: boolean;
  loginPath: string | null;
  someoneElse: Part;
}>('sso/newcomer');
const noAccount = template<{
  label: string;
  reason: Message;
  loginPath: string | null;
  someoneElse: Part;
}>('sso/no-account');
const failure = template<WayOn & { reason: Message; loggedInAs: string | null }>('sso/failure');

function startButton(
  label: Message,
  { next, invitation }: Errand,
  { afresh = false, look = '' } = {},
): Part {
  const fields = { next, ...(invitation && { invitation }), ...(afresh && { afresh: 'on' }) };
  return start({ label, hidden: hiddenFields(fields), look });
}

export function doorPart(host: string, { page, ...errand }: Door): Part {
  const label =
    page === 'login' ? msg('Log in with single sign-on') : msg('Sign up with single sign-on');
  return door({ button: startButton(label, errand, { look: 'large' }), host });
}

export function leavingPage(host: string, address: string): Page {
  return { title: msg('Single sign-on'), main: leaving({ address, host }), unlisted: true };
}

/** The ways on for someone who did not expect to be new here. */
function otherWays(req: Request, errand: Errand): { loginPath: string | null; someoneElse: Part } {
  return {
    loginPath: can(req.user, 'sign up') ? withQuery('/login', { next: '/settings' }) : null,
    someoneElse: startButton(msg('Sign on as someone else'), errand, { afresh: true }),
  };
}

export function newcomerPage(
  req: Request,
  { person, errand }: { person: Person; errand: Errand },
  refusal?: Refusal,
): Page {
  const main = newcomer({
    label: person.label,
    action: req.path,
    name: nameField(new Form(refusal && [refusal]), refusal ? field(req, 'name') : person.name),
    hasGames: req.user !== undefined && can(req.user, 'sign up'),
    ...otherWays(req, errand),
  });
  return { title: msg('Make a new account?'), main, unlisted: true };
}

export function noAccountPage(
  req: Request,
  { person, errand }: { person: Person; errand: Errand },
  reason: Message,
): Page {
  const main = noAccount({ label: person.label, reason, ...otherWays(req, errand) });
  return { title: msg('No account here'), main, unlisted: true };
}

/** The heading and the ways on, which depend on who they are and what they set out to do. */
function wayOn(req: Request, errand: Errand, afresh: boolean): WayOn {
  const { next, invitation, linkIn } = errand;
  if (linkIn) {
    const way = { label: msg('Back to your settings'), path: '/settings' };
    return { title: msg('Nothing was linked'), again: null, way };
  }
  // Back or a refresh, after a sign-on that worked, leads here too.
  if (!can(req.user, 'sign up'))
    return {
      title: msg('Nothing has changed'),
      again: null,
      way: { label: msg('Carry on'), path: next },
    };
  const label = afresh ? msg('Sign on as someone else') : msg('Try again');
  return {
    title: msg('That sign-on didn’t go through'),
    again: startButton(label, errand, { afresh, look: 'primary' }),
    way: invitation
      ? { label: msg('Sign up with a password'), path: withQuery('/signup', { invitation, next }) }
      : { label: msg('Log in another way'), path: withQuery('/login', { next }) },
  };
}

/** `afresh` is for a failure that the same person would only meet again. */
export function failurePage(req: Request, errand: Errand, reason: Message, afresh: boolean): Page {
  const ways = wayOn(req, errand, afresh);
  const loggedInAs = req.user && !can(req.user, 'sign up') ? req.user.name : null;
  return { title: ways.title, main: failure({ ...ways, reason, loggedInAs }), unlisted: true };
}
