import ipaddr from 'ipaddr.js';

/** Whether this is a link that works only on the computer where the site runs. */
export function isLoopback(address: string): boolean {
  // A Host header can hold anything.
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/[[\]]/g, '') : '';
  if (!ipaddr.isValid(host)) return /(^|\.)localhost\.?$/.test(host);
  return ['loopback', 'unspecified'].includes(ipaddr.process(host).range());
}
