import ipaddr from 'ipaddr.js';

/** Whether an address, such as http://localhost:3000/join, would lead another device only to itself. */
export function isLoopback(address: string): boolean {
  // A Host header can hold anything.
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/[[\]]/g, '') : '';
  if (!ipaddr.isValid(host)) return /(^|\.)localhost\.?$/.test(host);
  return ['loopback', 'unspecified'].includes(ipaddr.process(host).range());
}
