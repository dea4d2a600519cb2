import ipaddr from 'ipaddr.js';
import * as z from 'zod';
import type { DatabaseLocation } from './db/provider.ts';
import { OperatorError } from './operator-error.ts';
import { isIssuer, ISSUER_FORM, oidcSettings, type OidcSettings } from './settings/oidc.ts';
import { connectionLimitIn, postgresUrl } from './settings/postgres-url.ts';
import { senderIn, SMTP_FORM, type Sender } from './settings/smtp-url.ts';
import { databaseAtLiteralPath, sqliteFileFor } from './settings/sqlite-file.ts';
import { tidy, type Environment } from './settings/values.ts';

export interface Config {
  port: number;
  host: string;
  database: DatabaseLocation;
  baseUrl: URL | null;
  /** The sub-path of `baseUrl` with no slash at its end: empty at the root. */
  basePath: string;
  /** A number of proxies, or their addresses: Express's "trust proxy". */
  trustProxy: number | string[];
  /** The header in which the proxy names the client, if that is not X-Forwarded-For. */
  addressHeader: string | null;
  sessionSecret: string | null;
  smtpUrl: string | null;
  mailSender: Sender | null;
  randomSource: 'local' | 'random.org';
  randomOrgContact: string | null;
  rateLimitScale: number;
  logLevel: string;
  metricsToken: string | null;
  /** What the admin page may not change. */
  pinned: { signUp?: 'open' | 'invite' | 'closed'; guests?: 'on' | 'off' };
  oidc: OidcSettings | null;
  /** bcrypt's work factor. */
  passwordCost: number;
  /** What the operator should know of settings that work, but perhaps not as meant. */
  warnings: string[];
}

const ADDRESS_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
/** A fixed list, so that a misspelt name is refused and does not put everyone under one limit. */
const ADDRESS_HEADER = /^(x-real-ip|(fly|true)-client-ip|(cf|do)-connecting-ip)$/i;

function trustedProxies(given: string): number | string | string[] | null {
  if (ADDRESS_HEADER.test(given)) return given;
  const text = given.toLowerCase();
  if (/^\d{1,2}$/.test(text)) return Number(text);
  // To Express, "true" trusts every hop, which lets any client choose its own address.
  if (text === 'true' || text === 'false') return text === 'true' ? 1 : 0;
  const entries = text.split(',').map((entry) => entry.trim());
  const isAddress = (entry: string): boolean =>
    /[.:]/.test(entry) && (ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry));
  return entries.every((entry) => ADDRESS_RANGES.includes(entry) || isAddress(entry))
    ? entries
    : null;
}

const oneOf = <const Word extends string>(...words: Word[]): z.ZodType<Word, string> =>
  z.string().toLowerCase().pipe(z.enum(words));

const urlLike = (pattern: RegExp): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(/^\w+:/, (scheme) => scheme.toLowerCase()))
    .regex(pattern);

const printable = z.string().regex(/^[ -~]+$/);

/** Each description finishes the sentence "NAME must be …". */
const settings = z.object({
  PORT: z.coerce
    .number()
    .int()
    .min(0)
    .max(65_535)
    .default(3000)
    .describe('a whole number from 0 to 65535'),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/)
    .default('127.0.0.1')
    .describe('an IP address or a host name'),
  DATA_DIR: z.string().default('data').describe('a folder'),
  DATABASE_URL: urlLike(/^(postgres(ql)?:\/\/|file:.)/)
    .optional()
    .describe('postgres://user:password@host/database, or file:path for SQLite'),
  DATABASE_POOL: z.coerce.number().int().min(1).optional().describe('a whole number from 1 up'),
  DATABASE_TLS: oneOf('verify-full', 'no-verify').optional().describe('verify-full or no-verify'),
  BASE_URL: urlLike(/^https?:\/\/[^/?#@]+(\/[\w.~-]+)*\/?$/)
    .refine((text) => URL.canParse(text))
    .optional()
    .describe('the address that people use, such as https://example.com/parlour'),
  TRUST_PROXY: z
    .string()
    .default('0')
    .transform(trustedProxies)
    .pipe(z.union([z.number(), z.string(), z.array(z.string())]))
    .describe(
      'the number of proxies in front of Parlour, a list of their addresses, or one of the headers X-Real-IP, Fly-Client-IP, True-Client-IP, CF-Connecting-IP and DO-Connecting-IP',
    ),
  SESSION_SECRET: z.string().min(16).optional().describe('at least 16 characters long'),
  SMTP_URL: urlLike(/^smtps?:\/\/./)
    .optional()
    .describe(SMTP_FORM),
  SIGNUP: oneOf('open', 'invite', 'closed').optional().describe('open, invite or closed'),
  GUESTS: oneOf('on', 'off').optional().describe('on or off'),
  OIDC_ISSUER: z.string().refine(isIssuer).optional().describe(ISSUER_FORM),
  OIDC_CLIENT_ID: printable.optional().describe('the client’s id, in plain ASCII'),
  OIDC_CLIENT_SECRET: printable.optional().describe('the client’s secret, in plain ASCII'),
  RANDOM_SOURCE: oneOf('local', 'random.org').default('local').describe('local or random.org'),
  RANDOM_ORG_CONTACT: z.email().optional().describe('an e-mail address'),
  RATE_LIMIT_SCALE: z.coerce.number().positive().default(1).describe('a number above 0'),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/)
    .optional()
    .describe('ASCII letters, digits and punctuation, with no spaces'),
  LOG_LEVEL: oneOf('trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent')
    .default('info')
    .describe('trace, debug, info, warn, error, fatal or silent'),
});

export const SETTING_NAMES = settings.keyof().options;

type Settings = z.output<typeof settings>;

function locate(data: Settings, env: Environment, warnings: string[]): DatabaseLocation {
  if (data.DATABASE_URL?.startsWith('postgres')) {
    const url = postgresUrl(data.DATABASE_URL, data.DATABASE_TLS);
    return { provider: 'postgresql', url, pool: data.DATABASE_POOL ?? connectionLimitIn(url) };
  }
  const literal = databaseAtLiteralPath(env);
  const file = sqliteFileFor(data.DATABASE_URL, data.DATA_DIR);
  const name = data.DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR';
  if (literal && literal !== file) {
    warnings.push(
      `${name} is taken letter for letter, because there is a database at ${literal}. To move it, see "Where the database is" in docs/configuration.md.`,
    );
  }
  const chosen = literal ?? file;
  if (chosen) return { provider: 'sqlite', file: chosen };
  throw new OperatorError(
    `${name} must be a plain path. It may start with ~/, but variables and quotes in it are not understood.`,
  );
}

/** Reads the settings. A blank one counts as unset. No message repeats a value that may be secret. */
export function readConfig(env: Environment): Config {
  const given = SETTING_NAMES.map((name) => [
    name,
    // Any text is a good secret, and taking its quotes off would log everyone out.
    name === 'SESSION_SECRET' ? tidy(env[name]) && env[name]?.trim() : tidy(env[name]),
  ]);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) {
    const name = error.issues[0]?.path[0] as (typeof SETTING_NAMES)[number];
    throw new OperatorError(`${name} must be ${settings.shape[name].description}.`);
  }
  if (data.SMTP_URL && !data.BASE_URL) {
    throw new OperatorError('BASE_URL must be set along with SMTP_URL, for the links in e-mails.');
  }

  const warnings: string[] = [];
  if (data.RANDOM_SOURCE === 'random.org' && !data.RANDOM_ORG_CONTACT) {
    warnings.push('random.org asks its clients for an e-mail address. Set RANDOM_ORG_CONTACT.');
  }

  if (data.METRICS_TOKEN && data.METRICS_TOKEN.length < 16) {
    warnings.push('METRICS_TOKEN is short enough to guess. Give it at least 16 characters.');
  }

  const baseUrl = data.BASE_URL ? new URL(data.BASE_URL) : null;
  return {
    port: data.PORT,
    host: data.HOST,
    database: locate(data, env, warnings),
    baseUrl,
    basePath: baseUrl?.pathname.replace(/\/$/, '') ?? '',
    trustProxy: typeof data.TRUST_PROXY === 'string' ? 1 : data.TRUST_PROXY,
    addressHeader: typeof data.TRUST_PROXY === 'string' ? data.TRUST_PROXY : null,
    sessionSecret: data.SESSION_SECRET ?? null,
    smtpUrl: data.SMTP_URL ?? null,
    mailSender: data.SMTP_URL && baseUrl ? senderIn(data.SMTP_URL, baseUrl) : null,
    randomSource: data.RANDOM_SOURCE,
    randomOrgContact: data.RANDOM_ORG_CONTACT ?? null,
    rateLimitScale: data.RATE_LIMIT_SCALE,
    logLevel: data.LOG_LEVEL,
    metricsToken: data.METRICS_TOKEN ?? null,
    pinned: { signUp: data.SIGNUP, guests: data.GUESTS },
    oidc: oidcSettings(data),
    passwordCost: 11,
    warnings,
  };
}

/** Where people reach the server, as far as the settings tell. */
export function siteAddress({ baseUrl, basePath, host, port }: Config): string {
  if (baseUrl) return baseUrl.origin + basePath;
  if (['0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
