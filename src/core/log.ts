import { pino, type DestinationStream, type Logger } from 'pino';
import { RecentFailures } from './recent-failures.ts';

export type Log = Logger & { failures: RecentFailures };

interface Failure extends Error {
  code?: unknown;
  /** On pg's errors. */
  severity?: unknown;
  /** On the causes of the errors of Prisma's adapters. */
  kind?: unknown;
  originalCode?: unknown;
  meta?: { driverAdapterError?: unknown };
}

const DEEPEST_CAUSE = 3;

/**
 * A message without what may be data: whatever it quotes, credentials in a URL, anything shaped like
 * a token, and its middle lines, where libraries print arguments.
 */
function withoutData(message: unknown): string {
  const lines = String(message).trim().split('\n');
  lines.splice(1, lines.length - 2);
  return (
    lines
      .join(' ')
      // The apostrophe of "can't" opens no quotation.
      .replace(/(?<=\w)n't\b/g, 'n’t')
      .replace(/["'`{].*["'`}]|["'`{].*/, '…')
      .replace(/\/\/\S*@/g, '//…@')
      .replace(/[\w+=-]{20,}/g, '…')
  );
}

/** Their messages quote queries and rows in too many ways to mask, and their codes say enough. */
const isFromDatabase = ({ name, severity }: Failure): boolean =>
  /^(Prisma|DriverAdapter)/.test(name) || severity !== undefined;

/** Built up from what is safe, because an error's other fields can hold a query or a whole form. */
function describeError(error: unknown, depth = 0): object {
  if (typeof error !== 'object' || error === null) return { message: withoutData(error) };
  const failure = error as Failure;
  const { name, message, stack, code, kind, originalCode, meta } = failure;
  const cause = failure.cause ?? meta?.driverAdapterError;
  return {
    type: name ?? kind,
    code: code ?? originalCode,
    message: stack && !isFromDatabase(failure) ? withoutData(message) : undefined,
    stack: stack?.replace(message, '').match(/(?<=^ +at ).*/gm) ?? undefined,
    cause: cause && depth < DEEPEST_CAUSE ? describeError(cause, depth + 1) : undefined,
  };
}

/** One JSON object a line. Put errors under `err` and their texts under `reason`: both are masked. */
export function createLog(level: string, destination: DestinationStream = pino.destination()): Log {
  const serializers = { err: (error: unknown) => describeError(error), reason: withoutData };
  const failures = new RecentFailures();
  const streams = pino.multistream([
    { level, stream: destination },
    { level: 'warn', stream: failures },
  ]);
  // Failures are kept however little is printed.
  const lowest = ['error', 'fatal', 'silent'].includes(level) ? 'warn' : level;
  return Object.assign(pino({ level: lowest, serializers }, streams), { failures });
}
