// An authenticator app, written from RFC 4226 and RFC 6238. It shares no code with the site's library.
import { createHmac } from 'node:crypto';
import { PASSWORD } from './client.ts';

export function codeAt(key, time) {
  const bits = [...key.replace(/\s/g, '')]
    .map((letter) =>
      'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
    )
    .join('');
  const secret = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const mac = createHmac('sha1', secret).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Turns the step on through its forms, and leaves the site's clock stopped a minute later. */
export async function turnOnSecondStep(site, client) {
  site.time ??= Date.now();
  const app = await client.submit('/settings/second-step', { current: PASSWORD });
  const key = (await client.get(app)).read('#key');
  const shown = await client.get(await client.submit(app, { code: codeAt(key, site.time) }));
  site.time += 60_000;
  return {
    key,
    code: (periods = 0) => codeAt(key, site.time + periods * 30_000),
    recoveryCodes: shown.read('#codes').split(' '),
  };
}

/** Turns the step on, and gives the pages that only then appear. */
export async function secondStepPages(site, client) {
  const app = await client.submit('/settings/second-step', { current: PASSWORD });
  const setUp = await client.post(app, { code: '' });
  const code = codeAt(setUp.read('#key'), site.core.now().getTime());
  const codes = await client.get(await client.submit(app, { code }));
  const browser = site.visitor();
  const step = await browser.submit('/login', { email: client.email, password: PASSWORD });
  return {
    setUp,
    codes,
    settings: await client.get('/settings?saved=second-step-on'),
    unreadable: await browser.post(step, { code: '' }),
    used: await browser.post(step, { code }),
  };
}
