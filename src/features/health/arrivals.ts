// What a request tells of the way that it came.
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/** Those that TRUST_PROXY can name. A CDN's come first, since a proxy behind one takes it for the client. */
const ADDRESS_HEADERS = [
  'CF-Connecting-IP',
  'True-Client-IP',
  'DO-Connecting-IP',
  'Fly-Client-IP',
  'X-Real-IP',
].map((name) => ({ name, key: name.toLowerCase() }));
const PROXY_HEADERS = ['X-Forwarded-For', 'X-Forwarded-Proto', 'X-Forwarded-Host', 'Forwarded'];
/** Longer than any true list of addresses. */
const LONGEST_HEADER = 300;
const LOCAL_RANGES = ['loopback', 'private', 'linkLocal', 'uniqueLocal', 'carrierGradeNat'];

export interface Arrival {
  /** The address that the rate limits count. */
  client: string;
  forwardedFor: string;
  /** A header that holds one address. */
  header: { name: string; value: string } | null;
}

const bounded = (header: unknown): string =>
  typeof header === 'string' && header.length <= LONGEST_HEADER ? header : '';

/** Runs for every request, so it parses nothing. */
export function arrivalOf({ headers }: Request, client: string): Arrival {
  const found = ADDRESS_HEADERS.find(({ key }) => headers[key]);
  return {
    client,
    forwardedFor: bounded(headers['x-forwarded-for']),
    header: found ? { name: found.name, value: bounded(headers[found.key]) } : null,
  };
}

function rangeOf(address: string): string {
  const ip = address.replace(/^\[|\]$|\/64$/g, '');
  return ipaddr.isValid(ip) ? ipaddr.process(ip).range() : 'unknown';
}

/** Of an address or a host's name. `::/64` is how the limits count `::1`. */
export const isLoopback = (host: string): boolean =>
  /(^|\.)localhost$/.test(host) || ['loopback', 'unspecified'].includes(rangeOf(host));

export const isLocal = (address: string): boolean =>
  isLoopback(address) || LOCAL_RANGES.includes(rangeOf(address));

/** For a browser's request. Left to its defaults, nginx adds no header, but speaks HTTP/1.0, as no browser does. */
export function cameByProxy(req: Request): boolean {
  return req.httpVersion === '1.0' || PROXY_HEADERS.some((name) => req.get(name));
}

export interface AddressInUse {
  /** Null if a proxy has not said. */
  protocol: string | null;
  host: string;
  hostname: string;
}

/** What is in the browser's address bar. Null if a proxy has hidden it. */
export function addressInUse(req: Request): AddressInUse | null {
  const referrer = req.get('Sec-Fetch-Site') === 'same-origin' ? req.get('Referer') : undefined;
  if (referrer && URL.canParse(referrer)) return new URL(referrer);

  const first = (name: string): string | undefined => req.get(name)?.split(',')[0]?.trim();
  const scheme = first('X-Forwarded-Proto') ?? (cameByProxy(req) ? null : 'http');
  const forwardedHost = first('X-Forwarded-Host');
  const address = `${scheme === 'https' ? scheme : 'http'}://${forwardedHost ?? req.get('Host') ?? ''}`;
  if (!URL.canParse(address)) return null;
  const { protocol, host, hostname, port } = new URL(address);
  // The proxy has written Parlour's own address over the browser's.
  if (cameByProxy(req) && !forwardedHost && port === String(req.socket.localPort)) return null;
  return { protocol: scheme ? protocol : null, host, hostname };
}
