import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { faultOf } from '../../core/identity/names.ts';
import { PICTURES, THEMES, type User } from '../../core/identity/user.ts';
import { presentZoneName, TIME_ZONES, zoneLabel } from '../../core/time-zones.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { games } from '../../games/registry.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { queryField, timeZoneOf } from '../../web/request.ts';
import { currentPasswordField } from './current-password.ts';
import { DELETION_IDS, deletionField } from './deletion.ts';
import { emailField, nameField, newPasswordField } from './fields.ts';

export const currentPasswordId = (form: 'email' | 'password'): string => `current-for-${form}`;

const settings = template<{
  confirmation: Message | null;
  /** This and `deletion` are null for a private member. */
  name: Part | null;
  preferences: Part[];
  added: Part[];
  canLogOut: boolean;
  /** The fields of the forms that ask for the current password, if the user has one. */
  guarded: { email: Part[]; password: Part[] } | null;
  deletion: {
    field: Part | null;
    error: Message | null;
    open: boolean;
    warnings: Message[];
  } | null;
}>('accounts/settings');

const CONFIRMATIONS = new Map([
  ['name', msg('Your name is saved.')],
  ['preferences', msg('Your preferences are saved.')],
  ['email', msg('Your e-mail address is changed.')],
  ['password', msg('Your password is changed, and your other logins have ended.')],
  ['second-step-on', msg('Your second step is on.')],
  ['second-step-off', msg('Your second step is off. You can remove this account from your app.')],
  [
    'second-step-late',
    msg(
      'That set-up has ended, so your second step is still off. Start again below, with a new key.',
    ),
  ],
  [
    'second-step-codes',
    msg('Recovery codes are shown only once. If you have not saved yours, make new ones below.'),
  ],
]);
const THEME_LABELS = { system: msg('Match my device'), light: msg('Light'), dark: msg('Dark') };

const PICTURE_LABELS = { classic: msg('Classic'), gentle: msg('Gentle') };
const GENTLE_PICTURES = games.flatMap(({ name, gentlePicture }) =>
  gentlePicture ? msg('{picture} in {game}', { picture: gentlePicture, game: name }) : [],
);

function preferenceFields(
  form: Form,
  user: User,
  ownZone: string,
  { theme, pictures, timeZone }: Record<'theme' | 'pictures' | 'timeZone', string>,
): Part[] {
  const offered = [...new Set([ownZone, ...TIME_ZONES])].sort();
  const listed = {
    name: 'listed',
    label: msg('Show my name on leaderboards'),
    hint: user.hidden
      ? msg('An admin has taken you off the leaderboards, so for now this does nothing.')
      : undefined,
    checked: user.listed,
  };
  return [
    form.select({
      name: 'theme',
      label: msg('Theme'),
      choices: THEMES.map((value) => ({ value, label: THEME_LABELS[value] })),
      value: theme,
    }),
    form.select({
      name: 'pictures',
      label: msg('Pictures'),
      hint: msg('The gentle ones suit a classroom: {pictures}.', { pictures: GENTLE_PICTURES }),
      choices: PICTURES.map((value) => ({ value, label: PICTURE_LABELS[value] })),
      value: pictures,
    }),
    form.select({
      name: 'timeZone',
      label: msg('Time zone'),
      hint: msg('For dates, and for when your dailies change.'),
      choices: offered.map((value) => ({ value, label: zoneLabel(value) })),
      value: timeZone,
    }),
    ...(can(user, 'be ranked') ? [form.checkbox(listed)] : []),
  ];
}

/** A refused form keeps what was typed in it. */
export async function settingsPage(req: Request, user: User, refusal?: Refusal): Promise<Page> {
  const form = new Form(refusal && [refusal]);
  const added: (Part | null | undefined)[] = [];
  for (const feature of req.app.locals.features)
    added.push(await feature.onSettingsPage?.(req, user, form));
  const ownZone = presentZoneName(timeZoneOf(req));
  const { name, email, theme, pictures } = user;
  const saved = { name, email: email ?? '', theme, pictures, timeZone: ownZone };
  const values = { ...saved, ...(req.body as object) };
  const current = (name: Parameters<typeof currentPasswordId>[0]): Part =>
    currentPasswordField(form, currentPasswordId(name));
  const managesSelf = can(user, 'manage themselves');
  const deletion = {
    field: deletionField(req, user, form),
    error: form.error(DELETION_IDS.form),
    warnings: await req.app.locals.core.removal.warnings(user.id),
    open: Object.values(DELETION_IDS).some((id) => form.error(id)),
  };

  const main = settings({
    confirmation: CONFIRMATIONS.get(queryField(req, 'saved')) ?? null,
    name: managesSelf ? nameField(form, values.name, faultOf(user.name)) : null,
    preferences: preferenceFields(form, user, ownZone, values),
    added: added.flatMap((part) => part ?? []),
    canLogOut: can(user, 'log out'),
    guarded: can(user, 'use a password')
      ? {
          email: [emailField(form, values.email), current('email')],
          password: [current('password'), newPasswordField(form)],
        }
      : null,
    deletion: managesSelf ? deletion : null,
  });
  return { title: msg('Settings'), main };
}
