import { OperatorError } from '../operator-error.ts';

export type Environment = Record<string, string | undefined>;

/** A value as it was meant, or nothing if it is blank. `docker --env-file` leaves quotes on. */
export function tidy(value = ''): string | undefined {
  const text = value.trim();
  return (/^(".*"|'.*'|“.*”|‘.*’)$/.test(text) ? text.slice(1, -1).trim() : text) || undefined;
}

/** Reads a server's URL, which may hold a password. `form` finishes "NAME must be …". */
export function serverUrl(name: string, text: string, form: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  // A password such as 12/ab parses, as a port and a path. Its @ is then left in the wrong part.
  const rest = url ? [url.pathname, url.hash, ...url.searchParams.keys()].join() : text;
  // But a database's own name may hold an @.
  const namesDatabase = url?.password && /^postgres\w*:\/\/[^/]+\/[^/#]+$/.test(text);
  if (url && (!rest.includes('@') || namesDatabase)) return url;
  throw new OperatorError(
    `${name} must be ${form}. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.`,
  );
}
