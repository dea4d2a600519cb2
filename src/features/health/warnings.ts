// What is set wrongly, and what to set.
import type { Request } from 'express';
import type { Config } from '../../config.ts';
import { timeLabel } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import { timeZoneOf } from '../../web/request.ts';
import { addressInUse, isLoopback } from './arrivals.ts';
import type { Figures } from './figures.ts';
import { proxyWarning } from './proxy-warning.ts';
import { sizeLabel, type Warning } from './wording.ts';
import type { Watch } from './watch.ts';

const LEAST_FREE_BYTES = 200e6;
/** A weekly backup never reaches it. */
const STALE_BACKUP_DAYS = 8;
const DAY_MS = 86_400_000;

function addressWarning({ baseUrl, basePath }: Config, req: Request): Warning | null {
  const used = addressInUse(req);
  if (!used) return null;
  const protocol = used.protocol ?? baseUrl?.protocol ?? 'https:';
  const address = `${protocol}//${used.host}${basePath}`;
  if (!baseUrl) {
    if (isLoopback(used.hostname)) return null;
    return {
      title: msg('Parlour does not know its own address'),
      advice: msg(
        'Links for resetting a password may lead nowhere. If this is where people play, set <code>BASE_URL={address}</code>.',
        { address },
      ),
    };
  }
  // nginx's $host drops the port, so a port that is missing proves nothing.
  const isSameHost = [baseUrl.host, baseUrl.hostname].includes(used.host);
  if (isSameHost && protocol === baseUrl.protocol) return null;
  return {
    title: msg('Links lead to another address than this one'),
    advice: msg(
      'Invitations, shared links and e-mails lead to <code>{set}</code>. If people play where you are now, set <code>BASE_URL={address}</code>.',
      { set: baseUrl.origin + basePath, address },
    ),
  };
}

function ephemeralWarning({ isEphemeral }: Figures): Warning | null {
  if (!isEphemeral) return null;
  return {
    title: msg('Every account and game will be lost at the next deploy or restart'),
    advice: msg(
      'The database is on a disk that does not last. Set <code>DATABASE_URL</code> to a PostgreSQL database, or mount a named volume at <code>DATA_DIR</code>.',
    ),
  };
}

function diskWarning({ freeBytes, databaseBytes }: Figures): Warning | null {
  // A backup or a restore needs room for a second copy.
  if (freeBytes === null || freeBytes >= Math.max(LEAST_FREE_BYTES, databaseBytes ?? 0))
    return null;
  return {
    title: msg('The disk is nearly full'),
    advice: msg(
      'Only {free} is free, and on a full disk no move can be saved. Clear some space, or move <code>DATA_DIR</code> to a larger disk.',
      { free: sizeLabel(freeBytes) },
    ),
  };
}

function backupWarning({ backup }: Figures, now: Date): Warning | null {
  if (backup === null) return null;
  const advice = msg(
    'Unless you back up in another way, run <code>parlour backup FILE</code> every day or week, and keep the file on another machine.',
  );
  if (backup === 'none') return { title: msg('No backup is on record'), advice };
  const days = Math.floor((now.getTime() - backup.at) / DAY_MS);
  if (days < STALE_BACKUP_DAYS) return null;
  return {
    title: msg('The last backup is {days, plural, one {# day} other {# days}} old', { days }),
    advice,
  };
}

function streamWarning(heldAt: Message | null): Warning | null {
  if (!heldAt) return null;
  return {
    title: msg('Moves at live tables arrive late'),
    advice: msg(
      'A player’s browser got pages but no events, most recently on {heldAt}. Set your proxy not to buffer or compress <code>text/event-stream</code>.',
      { heldAt },
    ),
  };
}

/** They are the operator's lines, as printed at the start, and so are not worded here. */
const settingWarning = (line: string): Warning => ({
  title: msg('A setting may not do what you meant'),
  advice: msg('Parlour said this as it started: <code>{line}</code>', { line }),
});

/** The gravest first. */
export function warningsFor(core: Core, req: Request, watch: Watch, figures: Figures): Warning[] {
  const { config, now } = core;
  const { streamHeldAt, arrivals } = watch;
  return [
    ephemeralWarning(figures),
    diskWarning(figures),
    proxyWarning(config, req, arrivals),
    addressWarning(config, req),
    streamWarning(streamHeldAt && timeLabel(streamHeldAt, timeZoneOf(req))),
    ...config.warnings.map(settingWarning),
    backupWarning(figures, now()),
  ].filter((warning) => warning !== null);
}
