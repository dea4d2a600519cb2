import { hostname } from 'node:os';
import type { Request } from 'express';
import { startOfDay, timeLabel } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { MOST_FAILURES, type Failure } from '../../core/recent-failures.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { version } from '../../version.ts';
import { Form } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { clientAddress, field, queryField, timeZoneOf, todayFor } from '../../web/request.ts';
import { adminPage } from '../admin/index.ts';
import { coachQueue, readFigures, type Figures } from './figures.ts';
import { warningsFor } from './warnings.ts';
import type { Watch } from './watch.ts';
import { sizeLabel, type Warning } from './wording.ts';

interface Fact {
  label: Message;
  value: Message;
  note: Message | null;
}

const health = template<{
  verdict: Message;
  isWell: boolean;
  warnings: Warning[];
  site: Fact[];
  instanceNote: Message;
  instance: Fact[];
  /** Null if there is no mail server. */
  mail: { sender: string; field: Part } | null;
  mailError: Message | null;
  mostFailures: number;
  failures: (Failure & { when: Message })[];
}>('health/page');

const UNKNOWN = msg('Could not be found just now');
const SENT = msg(
  'The mail server took the test e-mail. If it does not arrive, look among the spam.',
);

const verbatim = (text: string): Message => msg('<code>{text}</code>', { text });
const sizeOrUnknown = (bytes: number | null): Message =>
  bytes === null ? UNKNOWN : sizeLabel(bytes);

function backupFact({ backup }: Figures, timeZone: string): Omit<Fact, 'label'> {
  if (backup === null) return { value: UNKNOWN, note: null };
  if (backup === 'none') return { value: msg('None on record'), note: null };
  return {
    value: timeLabel(new Date(backup.at), timeZone),
    note: msg('{size}, written to <code>{file}</code>', {
      size: sizeLabel(backup.bytes),
      file: backup.file,
    }),
  };
}

const POSTGRES = {
  disk: { value: msg('Not known here'), note: msg('Ask whoever hosts the database.') },
  backup: {
    value: msg('Parlour makes none'),
    note: msg('With PostgreSQL, use <code>pg_dump</code> or your host’s backups.'),
  },
};

function siteFacts(figures: Figures, isSqlite: boolean, timeZone: string): Fact[] {
  const { players, place, databaseBytes, freeBytes } = figures;
  const disk = { value: sizeOrUnknown(freeBytes), note: msg('Where the database is kept.') };
  return [
    {
      label: msg('Players today'),
      value: players === null ? UNKNOWN : msg('{players, number}', { players }),
      note: msg('Since your midnight, guests included.'),
    },
    {
      label: msg('Database'),
      value: sizeOrUnknown(databaseBytes),
      note: place === null ? null : verbatim(place),
    },
    { label: msg('Free disk'), ...(isSqlite ? disk : POSTGRES.disk) },
    { label: msg('Last backup'), ...(isSqlite ? backupFact(figures, timeZone) : POSTGRES.backup) },
  ];
}

function instanceFacts(core: Core, req: Request): Fact[] {
  const { hints, reviews } = coachQueue(core);
  const queue = msg(
    '{hints, plural, one {# hint} other {# hints}} and {reviews, plural, one {# review} other {# reviews}}',
    { hints, reviews },
  );
  return [
    {
      label: msg('Version'),
      value: msg('Parlour {version}', { version: version() }),
      note: msg('On Node.js {node}.', { node: process.versions.node }),
    },
    {
      label: msg('Running since'),
      value: timeLabel(new Date(performance.timeOrigin), timeZoneOf(req)),
      note: msg('Using {size} of memory.', { size: sizeLabel(process.memoryUsage.rss()) }),
    },
    {
      label: msg('The coach’s queue'),
      value: hints + reviews === 0 ? msg('Nobody is waiting') : queue,
      note: null,
    },
    {
      label: msg('Live connections'),
      value: msg('{streams, number}', { streams: core.streams.count }),
      note: msg('Open pages of tables, party rooms and reports.'),
    },
    {
      label: msg('Your address'),
      value: verbatim(clientAddress(req)),
      note: msg('As the rate limits see it.'),
    },
  ];
}

function verdictOn(warnings: number, failures: number): Message {
  if (warnings > 0)
    return msg('{warnings, plural, one {# thing needs} other {# things need}} your attention', {
      warnings,
    });
  return failures > 0 ? msg('Nothing looks set wrongly, but see the failures') : msg('All is well');
}

export async function healthPage(
  core: Core,
  req: Request,
  watch: Watch,
  refusals: Refusal[] = [],
): Promise<Page> {
  const { database, mailSender } = core.config;
  const [form, timeZone] = [new Form(refusals), timeZoneOf(req)];
  const isSqlite = database.provider === 'sqlite';
  const figures = await readFigures(core, startOfDay(todayFor(req, core.now()), timeZone));
  const warnings = warningsFor(core, req, watch, figures);
  const failures = core.log.failures.latest;

  const body = health({
    verdict: verdictOn(warnings.length, failures.length),
    isWell: warnings.length + failures.length === 0,
    warnings,
    site: siteFacts(figures, isSqlite, timeZone),
    instanceNote: msg(
      'If you run several, these figures, the warnings and the failures are only those of <code>{host}</code>, process <code>{pid}</code>.',
      { host: hostname(), pid: String(process.pid) },
    ),
    instance: instanceFacts(core, req),
    mail: mailSender && {
      sender: mailSender.address,
      field: form.text({
        name: 'email',
        label: msg('Send a test to'),
        type: 'email',
        autocomplete: 'email',
        value: field(req, 'email') || (req.user?.email ?? ''),
      }),
    },
    mailError: form.error(),
    mostFailures: MOST_FAILURES,
    failures: failures.map((each) => ({ ...each, when: timeLabel(each.at, timeZone) })),
  });
  const confirmation = queryField(req, 'mail') === 'sent' ? SENT : null;
  return adminPage('/admin/health', msg('Health'), body, confirmation);
}
