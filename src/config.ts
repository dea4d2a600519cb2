import { join, resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import type { DatabaseLocation } from './db/provider.ts';

/** A problem that the operator can mend, told in one line with no stack trace. */
export class OperatorError extends Error {}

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
  randomSource: 'local' | 'random.org';
  rateLimitScale: number;
  logLevel: string;
  /** bcrypt's work factor. */
  passwordCost: number;
}

const ADDRESS_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
/** A fixed list, so that a misspelt name is refused and does not put everyone under one limit. */
const ADDRESS_HEADER = /^(x-real-ip|(fly|true)-client-ip|(cf|do)-connecting-ip)$/i;

function trustedProxies(text: string): number | string | string[] | null {
  if (ADDRESS_HEADER.test(text)) return text;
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

const hasScheme = (scheme: RegExp) => (text: string) => scheme.test(text) && URL.canParse(text);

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
  DATABASE_URL: z
    .string()
    .refine(hasScheme(/^(postgres(ql)?:\/\/|file:.)/))
    .optional()
    .describe('postgres://user:password@host/database, or file:path for SQLite'),
  BASE_URL: z
    .string()
    .refine(hasScheme(/^https?:\/\/[^/?#@]+(\/[\w.~-]+)*\/?$/))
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
  SMTP_URL: z
    .string()
    .refine(hasScheme(/^smtps?:\/\/./))
    .optional()
    .describe('smtp://user:password@host:587 or smtps://user:password@host'),
  RANDOM_SOURCE: z.enum(['local', 'random.org']).default('local').describe('local or random.org'),
  RATE_LIMIT_SCALE: z.coerce.number().positive().default(1).describe('a number above 0'),
  LOG_LEVEL: z
    .enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'])
    .default('info')
    .describe('trace, debug, info, warn, error, fatal or silent'),
});

export const SETTING_NAMES = settings.keyof().options;

function locate(url: string | undefined, dataDir: string): DatabaseLocation {
  if (url?.startsWith('postgres')) return { provider: 'postgresql', url };
  const file = url?.replace(/^file:(\/\/)?/, '') ?? join(dataDir, 'parlour.db');
  return { provider: 'sqlite', file: resolve(file) };
}

/** Reads the settings. A blank one counts as unset. No message repeats a value: it may be secret. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const given = SETTING_NAMES.map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) {
    const name = error.issues[0]?.path[0] as (typeof SETTING_NAMES)[number];
    throw new OperatorError(`${name} must be ${settings.shape[name].description}.`);
  }
  if (data.SMTP_URL && !data.BASE_URL) {
    throw new OperatorError('BASE_URL must be set along with SMTP_URL, for the links in e-mails.');
  }

  const baseUrl = data.BASE_URL ? new URL(data.BASE_URL) : null;
  return {
    port: data.PORT,
    host: data.HOST,
    database: locate(data.DATABASE_URL, data.DATA_DIR),
    baseUrl,
    basePath: baseUrl?.pathname.replace(/\/$/, '') ?? '',
    trustProxy: typeof data.TRUST_PROXY === 'string' ? 1 : data.TRUST_PROXY,
    addressHeader: typeof data.TRUST_PROXY === 'string' ? data.TRUST_PROXY : null,
    sessionSecret: data.SESSION_SECRET ?? null,
    smtpUrl: data.SMTP_URL ?? null,
    randomSource: data.RANDOM_SOURCE,
    rateLimitScale: data.RATE_LIMIT_SCALE,
    logLevel: data.LOG_LEVEL,
    passwordCost: 11,
  };
}

/** Where people reach the server, as far as the settings tell. */
export function siteAddress({ baseUrl, basePath, host, port }: Config): string {
  if (baseUrl) return baseUrl.origin + basePath;
  if (['0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
