import type { Request } from 'express';
import { timeLabel } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import type { InvitationRow } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { copyable, Form, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { queryField, timeZoneOf } from '../../web/request.ts';
import { adminPage } from './frame.ts';
import { openInvitations } from './invitations.ts';
import { reportsNotice } from './reports.ts';
import { asDrawn } from './site-settings.ts';

interface Listed {
  token: string;
  link: Part;
  state: Message;
}

const site = template<{
  reports: Part | null;
  /** A field, or what the operator has pinned it to. */
  access: { field: Part | null; pinned: Message | null }[];
  canChangeAccess: boolean;
  accessWas: HiddenField[];
  /** Why invitations do nothing just now. */
  idle: Message | null;
  /** The one that has just been made. */
  fresh: Listed | null;
  invitations: Listed[];
  invitationFields: Part[];
  aboutFields: Part[];
  aboutWas: HiddenField[];
}>('admin/site');

const SIGN_UP = {
  open: msg('Open to anyone'),
  invite: msg('By invitation'),
  closed: msg('Closed'),
};
const GUESTS = { on: msg('On: anyone can play'), off: msg('Off: log in to see anything') };

const IDLE = {
  open: msg('Sign-up is open, so nobody needs an invitation, and none is used up.'),
  invite: null,
  closed: msg('Sign-up is closed, so no invitation works until it is by invitation.'),
};

const CONFIRMATIONS = new Map([
  ['admin', msg('You are the admin. Begin with who may come in.')],
  ['access', msg('Who may come in is saved.')],
  ['about', msg('The site’s details are saved.')],
  ['withdrawn', msg('That invitation no longer works.')],
]);

const choicesOf = (labels: Record<string, Message>): { value: string; label: Message }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function listed(req: Request, { token, note, uses, usesLeft, expiresAt }: InvitationRow): Listed {
  const address = absoluteUrl(req, withQuery('/signup', { invitation: token }));
  const until = timeLabel(expiresAt, timeZoneOf(req));
  return {
    token,
    link: copyable(
      `link-${token}`,
      note ? msg('Invitation: {note}', { note }) : msg('Invitation'),
      address,
    ),
    state: msg('{used} of {uses} used. It works until {until}.', {
      used: uses - usesLeft,
      uses,
      until,
    }),
  };
}

/** A refused form keeps what was typed in it. */
export async function sitePage(core: Core, req: Request, refusals: Refusal[] = []): Promise<Page> {
  const form = new Form(refusals);
  const { pinned } = core.config;
  const saved = await core.site.read();
  const values = { ...saved, note: '', uses: '1', days: '7', ...(req.body as object) };
  const invitations = (await openInvitations(core)).map((row) => listed(req, row));
  const fresh = invitations.find(({ token }) => token === queryField(req, 'made')) ?? null;

  const signUp = form.select({
    name: 'signup',
    label: msg('Sign-up'),
    hint: msg('Whatever you choose, you can make login cards under People.'),
    choices: choicesOf(SIGN_UP),
    value: saved.signUp,
  });
  const guests = form.select({
    name: 'guests',
    label: msg('Guests'),
    hint: msg('Guests play with no account, and can see the names on the leaderboards.'),
    choices: choicesOf(GUESTS),
    value: saved.guests,
  });
  const body = site({
    reports: await reportsNotice(core),
    access: [
      pinned.signUp
        ? {
            field: null,
            pinned: msg('Sign-up: <b>{value}</b>. The setting <code>SIGNUP</code> pins this.', {
              value: SIGN_UP[pinned.signUp],
            }),
          }
        : { field: signUp, pinned: null },
      pinned.guests
        ? {
            field: null,
            pinned: msg('Guests: <b>{value}</b>. The setting <code>GUESTS</code> pins this.', {
              value: GUESTS[pinned.guests],
            }),
          }
        : { field: guests, pinned: null },
    ],
    canChangeAccess: !pinned.signUp || !pinned.guests,
    accessWas: asDrawn(req, { signUp: saved.signUp, guests: saved.guests }),
    idle: IDLE[saved.signUp],
    fresh,
    invitations: invitations.filter((each) => each !== fresh),
    invitationFields: [
      form.text({
        name: 'note',
        label: msg('Who is it for?'),
        hint: msg('Only admins see this. It may be blank.'),
        value: values.note,
        optional: true,
      }),
      form.text({
        name: 'uses',
        label: msg('How many people?'),
        type: 'number',
        value: values.uses,
      }),
      form.text({
        name: 'days',
        label: msg('For how many days?'),
        type: 'number',
        value: values.days,
      }),
    ],
    aboutWas: asDrawn(req, { name: saved.name, contact: saved.contact, privacy: saved.privacy }),
    aboutFields: [
      form.text({ name: 'name', label: msg('The site’s name'), value: values.name }),
      form.text({
        name: 'contact',
        label: msg('Contact'),
        hint: msg('How to reach you. Anyone can read it, even with guests off.'),
        value: values.contact,
        optional: true,
      }),
      form.textarea({
        name: 'privacy',
        label: msg('Privacy note'),
        hint: msg('Shown with the contact, beside a list of what the site stores.'),
        value: values.privacy,
      }),
    ],
  });
  return adminPage('/admin', msg('Your site'), body, CONFIRMATIONS.get(queryField(req, 'saved')));
}
