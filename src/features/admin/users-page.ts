import type { Request } from 'express';
import type { Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { countUsers, findUserIds, type UserSearch } from '../../db/user-search.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { queryChoice, queryField, timeZoneOf } from '../../web/request.ts';
import { adminPage } from './frame.ts';
import { KIND_LABELS, lastSeen, storedName, tagsOf } from './labels.ts';
import { paging } from './paging.ts';
import { OPEN, reportsNotice } from './reports.ts';
import { SUBJECT, userPath } from './subjects.ts';

const LONGEST_SEARCH = 100;
const TOO_LONG = refuse(
  msg('Search for at most {most} characters.', { most: LONGEST_SEARCH }),
  'q',
);

const KINDS = {
  account: msg('Accounts'),
  member: msg('Members'),
  guest: msg('Guests'),
  admin: msg('Admins'),
};
const STATES = {
  reported: msg('Reported'),
  suspended: msg('Suspended'),
  hidden: msg('Off the boards'),
};

interface Row {
  path: string;
  name: Name;
  /** Their e-mail address, or else their kind. */
  detail: Name;
  tags: Message[];
  reports: number;
  seen: Message;
}

const users = template<{
  reports: Part | null;
  fields: Part[];
  filtered: boolean;
  total: number;
  rows: Row[];
  pager: Part | null;
  cards: Part[];
}>('admin/users');

const keysOf = <Key extends string>(labels: Record<Key, Message>): Key[] =>
  Object.keys(labels) as Key[];

function searchFields(form: Form, search: UserSearch): Part[] {
  const filter = (name: 'kind' | 'state', label: Message, labels: Record<string, Message>): Part =>
    form.select({
      name,
      label,
      choices: Object.entries({ '': msg('Any'), ...labels }).map(([value, text]) => ({
        value,
        label: text,
      })),
      value: search[name],
    });
  return [
    form.text({ name: 'q', label: msg('Name or e-mail address'), value: search.q, optional: true }),
    filter('kind', msg('Kind'), KINDS),
    filter('state', msg('State'), STATES),
  ];
}

async function rowsOf({ db }: Core, ids: string[], timeZone: string): Promise<Row[]> {
  const found = await db.user.findMany({
    where: { id: { in: ids } },
    select: { ...SUBJECT, reports: { where: OPEN, select: { at: true } } },
  });
  return found
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ reports, ...row }) => {
      const subject = row as Subject;
      return {
        path: userPath(subject.id),
        name: storedName(subject.name),
        detail: subject.email ?? KIND_LABELS[subject.kind],
        tags: tagsOf(subject),
        reports: reports.length,
        seen: lastSeen(subject, timeZone),
      };
    });
}

/** `refusals` are for the cards that features add. */
export async function usersPage(core: Core, req: Request, refusals: Refusal[] = []): Promise<Page> {
  const { db, config } = core;
  const search = {
    q: queryField(req, 'q').trim(),
    kind: queryChoice(req, 'kind', keysOf(KINDS)),
    state: queryChoice(req, 'state', keysOf(STATES)),
  };
  const tooLong = [...search.q].length > LONGEST_SEARCH;
  const form = new Form(tooLong ? [TOO_LONG] : refusals);
  const { provider } = config.database;
  const total = tooLong ? 0 : await countUsers(db, provider, search);
  const { rows, pager } = paging(req, total, '/admin/users', search);
  const ids = total > 0 ? await findUserIds(db, provider, search, rows) : [];

  const body = users({
    reports: await reportsNotice(core),
    fields: searchFields(form, search),
    filtered: Object.values(search).some(Boolean),
    total,
    rows: await rowsOf(core, ids, timeZoneOf(req)),
    pager,
    cards: req.app.locals.features.flatMap((each) => each.onUsersPage?.(req, form) ?? []),
  });
  const deleted = queryField(req, 'saved') === 'delete' ? msg('They have been deleted.') : null;
  return adminPage('/admin/users', msg('People'), body, deleted);
}
