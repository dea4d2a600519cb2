// The address that the big screen tells phones to open.
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { msg, type Message } from '../../engine/message.ts';
import { isLoopback } from '../../web/loopback.ts';
import { absoluteUrl, localUrl } from '../../web/render.ts';

export interface JoinAddress {
  url: string;
  /** If phones cannot reach it, what to do about that. */
  advice: Message | null;
}

type Interfaces = Record<string, { address: string }[] | undefined>;

/** Containers' bridges, virtual machines' networks and tunnels, as their makers name them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|flannel|vm|vbox|virtualbox|bridge|u?tun|tap|wg|zt)/i;

/** A container's own addresses are no use outside it. */
const IN_CONTAINER = ['/.dockerenv', '/run/.containerenv'].some((file) => existsSync(file));

const NOT_LISTENING = msg(
  'Phones can’t reach Parlour yet. Start it again with <code>HOST=0.0.0.0</code>, and put them on this computer’s Wi-Fi.',
);
const UNKNOWN = msg(
  'Phones can’t use this address. Join this computer to their Wi-Fi, and set <code>BASE_URL</code> to its address there.',
);
const UNSURE = msg(
  'This is a container’s address. If phones can’t reach it, set <code>BASE_URL</code> to this computer’s address on their Wi-Fi.',
);

/** This machine's likeliest address on a home or school network. */
export function privateAddress(interfaces: Interfaces): string | null {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ address }) => ipaddr.IPv4.isValid(address))
      .filter(({ address }) => ipaddr.IPv4.parse(address).range() === 'private')
      .map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name) })),
  );
  return (found.find(({ isVirtual }) => !isVirtual) ?? found[0])?.address ?? null;
}

export function joinAddress(req: Request): JoinAddress {
  const url = absoluteUrl(req, '/join');
  if (!isLoopback(url)) return { url, advice: null };

  const { host } = req.app.locals.core.config;
  const at = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${req.socket.localPort}${localUrl(req, '/join')}`;
  if (!['0.0.0.0', '::'].includes(host))
    return isLoopback(at(host)) ? { url, advice: NOT_LISTENING } : { url: at(host), advice: null };
  const own = privateAddress(networkInterfaces());
  return own ? { url: at(own), advice: IN_CONTAINER ? UNSURE : null } : { url, advice: UNKNOWN };
}
