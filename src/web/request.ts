import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { dayOf, knownTimeZone, type Day } from '../core/calendar.ts';
import { msg } from '../engine/message.ts';
import { HttpError, notOneOf } from './http-error.ts';

type Fields = Record<string, string | undefined>;

/** A form field's text, or the empty string. `readFields` has made sure that each is one string. */
export function field(req: Request, name: string): string {
  return (req.body as Fields | undefined)?.[name] ?? '';
}

export function queryField(req: Request, name: string): string {
  return (req.query as Fields)[name] ?? '';
}

/** A whole number in the query. If it is absent, it is the first. */
export function queryNumber(req: Request, name: string, first: number, last: number): number {
  const text = queryField(req, name) || String(first);
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= first && value <= last) return value;
  throw new HttpError(
    400,
    msg('“{name}” must be a whole number from {first} to {last}.', { name, first, last }),
  );
}

/** One of these values, from the query. Undefined if it is absent. */
export function queryChoice<Value extends string>(
  req: Request,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const text = queryField(req, name);
  const value = values.find((each) => each === text);
  if (text !== '' && value === undefined) throw notOneOf(name, values);
  return value;
}

/** Who to count a request against. */
export function clientAddress(req: Request): string {
  const header = req.app.get('client address header') as string | null;
  return countedAs((header ? (req.get(header) ?? req.socket.remoteAddress) : req.ip) ?? '');
}

/** An IPv6 customer has a whole /64 to choose addresses from. */
export function countedAs(ip: string): string {
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** The zone that our script sends with each request, if it runs. */
export function detectedTimeZone(req: Request): string | null {
  return knownTimeZone(req.get('Time-Zone') ?? '');
}

export function timeZoneOf(req: Request): string {
  return req.user?.timeZone ?? detectedTimeZone(req) ?? 'UTC';
}

/** The day that it is for whoever is asking. */
export function todayFor(req: Request, now: Date): Day {
  return dayOf(now, timeZoneOf(req));
}

/** The path, if a browser would certainly stay on this site to follow it. Otherwise the home page. */
export function localPath(text: string): string {
  const base = 'http://local.invalid';
  if (!text.startsWith('/') || /[\\\s\p{Cc}]/u.test(text) || !URL.canParse(text, base)) return '/';
  const { origin, pathname, search } = new URL(text, base);
  // Resolving dots can leave two slashes in front, which would name a host.
  return origin === base && !pathname.startsWith('//') ? pathname + search : '/';
}
