import type { Error as DriverFailure } from '@prisma/driver-adapter-utils';

/** Prisma wraps the driver's error for a query, but not for a COMMIT or a lost connection. */
interface Failure {
  code?: unknown;
  message?: string;
  cause?: DriverFailure;
  meta?: { driverAdapterError?: Failure };
}

const OUTAGE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'];
const OUTAGE_CODES = [
  // SQLite. A file that may grow no larger is an IOERR.
  /^SQLITE_(BUSY|LOCKED|FULL|IOERR|NOMEM|CANTOPEN|READONLY)/,
  // PostgreSQL's classes for connections, deadlocks, resources, shutting down and I/O.
  /^(08|40|53|57|58)\w{3}$/,
  // PostgreSQL: a lock was not had in time, or the server is read-only after a failover.
  /^(55P03|25006)$/,
  // Prisma: a transaction waited or ran too long.
  /^P2028$/,
  /^E(CONN(REFUSED|RESET)|(HOST|NET)UNREACH|PIPE|TIMEDOUT|AI_AGAIN)$/,
];
const OUTAGE_MESSAGES = [
  // node-postgres gives these no code.
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable)/,
  // PostgreSQL calls a write past a quota or a file-size limit an internal error.
  /^could not .*: (File too large|Disk quota exceeded)/,
];

function codeOf(error: unknown): string {
  return String((error as Failure | null)?.code);
}

/** Whether a write failed because a unique value, such as an e-mail address, is taken. */
export function isDuplicate(error: unknown): boolean {
  return codeOf(error) === 'P2002';
}

/** Whether a row that a request had read, such as its user, was gone when it came to write. */
export function wasDeletedMeanwhile(error: unknown): boolean {
  return ['P2003', 'P2025'].includes(codeOf(error));
}

/** The reason, if the database is down, busy or full, so that the same request may work later. */
export function outageBehind(error: unknown): string | null {
  const failure = (error ?? {}) as Failure;
  const { cause, message = '' } = failure.meta?.driverAdapterError ?? failure;
  const code = cause?.originalCode ?? codeOf(error);
  const reason = cause?.originalMessage ?? message;
  if (OUTAGE_CODES.some((pattern) => pattern.test(code))) return cause?.originalMessage ?? code;
  if (OUTAGE_KINDS.includes(cause?.kind ?? '')) return reason;
  return OUTAGE_MESSAGES.some((pattern) => pattern.test(reason)) ? reason : null;
}
