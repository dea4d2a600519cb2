import { OperatorError } from '../operator-error.ts';
import { serverUrl } from './values.ts';

const FORM =
  'postgres://user:password@host/database, or postgres://user@/database?host=/folder for a socket';

/** A URL may not have a user and no host. The one put in is never used, since ?host= wins. */
const USER_AND_NO_HOST = /^(\w+:\/\/[^/?#]*@)(?=(:\d+)?[/?])(?=.*[?&]host=)/;

/** DATABASE_URL, checked, in a form that both `pg` and `URL` read. */
export function postgresUrl(text: string, tls: string | undefined): string {
  const whole = text.replace(USER_AND_NO_HOST, '$1localhost');
  const url = serverUrl('DATABASE_URL', whole, FORM);
  if (!/^[^"\0]{0,63}$/.test(url.searchParams.get('schema') ?? '')) {
    throw new OperatorError(
      'DATABASE_URL must be given a ?schema= of at most 63 characters, with no quotes.',
    );
  }
  if (!tls) return whole;
  url.searchParams.delete('uselibpqcompat');
  url.searchParams.set('sslmode', tls);
  return url.href;
}

/** Prisma's name for the size of the pool. */
export function connectionLimitIn(url: string): number | undefined {
  const limit = new URL(url).searchParams.get('connection_limit') ?? '';
  return /^[1-9]\d*$/.test(limit) ? Number(limit) : undefined;
}

const LIBPQ_PARAMETERS = /^(host|port|user|options|ssl(mode|rootcert|cert|key))$/;

/** The URL for pg_dump and psql, which refuse what only Node knows. It has no password. */
export function libpqUrl(text: string, defaultMode = process.env.PGSSLMODE): string {
  const url = new URL(text);
  const { searchParams } = url;
  if ((searchParams.get('sslmode') ?? defaultMode) === 'no-verify') {
    searchParams.set('sslmode', 'require');
  }
  url.password = '';
  url.hash = '';
  url.search = [...searchParams]
    .filter(([name]) => LIBPQ_PARAMETERS.test(name))
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&');
  return url.href.replaceAll("'", '%27');
}
