// Whether TRUST_PROXY fits the way that people arrive. Anyone can forge a header, so a fault counts only
// if the admin's own request shows it, or most of the recent players' do.
import type { Request } from 'express';
import type { Config } from '../../config.ts';
import { msg, sentences } from '../../engine/message.ts';
import { clientAddress, countedAs } from '../../web/request.ts';
import { arrivalOf, cameByProxy, isLocal, isLoopback, type Arrival } from './arrivals.ts';
import type { Warning } from './wording.ts';

const FEWEST_PEOPLE = 3;

/** Who the headers say is asking, and the TRUST_PROXY that would believe them. */
interface Claim {
  address: string;
  setting: string;
}

const entriesOf = ({ forwardedFor }: Arrival): string[] =>
  forwardedFor.split(',').flatMap((entry) => entry.trim() || []);

function claimOf(arrival: Arrival): Claim | null {
  const entries = entriesOf(arrival).map(countedAs);
  // A private address before a public one is a desk behind an office's own proxy.
  const first = entries.findIndex((entry) => entry !== 'unknown' && !isLocal(entry));
  const place = Math.max(first, 0);
  const { name = '', value = '' } = arrival.header ?? {};
  const claims = [
    { address: entries[place] ?? 'unknown', setting: String(entries.length - place) },
    { address: countedAs(value), setting: name },
  ];
  return claims.find(({ address }) => address !== 'unknown') ?? null;
}

function isMistaken(arrival: Arrival, { addressHeader }: Config): boolean {
  // A platform's own header outranks X-Forwarded-For. If it had been missing, this would be the proxy's address.
  if (addressHeader && !isLocal(arrival.client) && arrival.header) return false;
  const claim = claimOf(arrival);
  return claim !== null && claim.address !== arrival.client && !isLoopback(claim.address);
}

/** The arrivals that pass the test, if they are most of a crowd. Otherwise none. */
function most(crowd: Arrival[], test: (arrival: Arrival) => boolean): Arrival[] {
  const found = crowd.filter(test);
  return found.length >= FEWEST_PEOPLE && found.length > crowd.length / 2 ? found : [];
}

function takenForProxy(config: Config, own: Arrival, crowd: Arrival[]): Warning | null {
  const mistaken = most(crowd, (each) => isMistaken(each, config));
  const [witness] = isMistaken(own, config) ? [own] : mistaken;
  const claim = witness && claimOf(witness);
  if (!claim) return null;
  const cause =
    config.trustProxy === 0
      ? msg('A proxy says who is asking, but Parlour is not set to believe it.')
      : msg('<code>TRUST_PROXY</code> does not reach past every proxy in front of Parlour.');
  return {
    title: msg('Everyone seems to come from the proxy’s address'),
    advice: sentences(
      cause,
      msg(
        'So players share the rate limits of <code>{address}</code>. If that is your proxy, and nobody can reach Parlour around it, set <code>TRUST_PROXY={setting}</code>.',
        { address: witness.client, setting: claim.setting },
      ),
    ),
  };
}

function tooManyHops(config: Config, own: Arrival, crowd: Arrival[]): Warning | null {
  const { trustProxy: trusted, addressHeader } = config;
  if (typeof trusted !== 'number' || addressHeader) return null;
  const isShort = (each: Arrival): boolean =>
    // With no header, a local address may be a proxy that sends none, or the operator's own tunnel.
    entriesOf(each).length < trusted && (each.forwardedFor !== '' || !isLocal(each.client));
  const [witness] = isShort(own) ? [own] : most(crowd, isShort);
  if (!witness) return null;
  return {
    title: msg('Anyone can choose the address that they seem to come from'),
    advice: msg(
      '<code>TRUST_PROXY</code> is {trusted}, but requests pass through {hops, plural, =0 {no proxy} one {only # proxy} other {only # proxies}}, so a forged header gets around the rate limits. Set <code>TRUST_PROXY={hops}</code>.',
      { trusted, hops: entriesOf(witness).length },
    ),
  };
}

function namesNobody(config: Config, req: Request, own: Arrival, crowd: Arrival[]): Warning | null {
  const isNameless = (each: Arrival): boolean =>
    each.client === 'unknown' || (claimOf(each) === null && isLocal(each.client));
  // With no sign of a proxy, people who share an address are a family behind a router.
  const expectsProxy =
    config.trustProxy !== 0 || (config.baseUrl !== null && !isLoopback(config.baseUrl.hostname));
  const isHidden = (each: Arrival): boolean =>
    isNameless(each) && (each.client === 'unknown' || (expectsProxy && isLoopback(each.client)));
  if (!(cameByProxy(req) && isNameless(own)) && most(crowd, isHidden).length === 0) return null;
  return {
    title: msg('The proxy does not say who is asking'),
    advice: msg(
      'So all players share one set of rate limits. Have the proxy send each one’s address, with no port, in <code>X-Forwarded-For</code>, and set <code>TRUST_PROXY</code> to the number of proxies.',
    ),
  };
}

export function proxyWarning(config: Config, req: Request, crowd: Arrival[]): Warning | null {
  const own = arrivalOf(req, clientAddress(req));
  return (
    takenForProxy(config, own, crowd) ??
    tooManyHops(config, own, crowd) ??
    namesNobody(config, req, own, crowd)
  );
}
