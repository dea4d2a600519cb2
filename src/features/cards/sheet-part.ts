// Any number of cards, laid out to be printed and cut apart.
import type { Request } from 'express';
import { msg } from '../../engine/message.ts';
import { isLoopback } from '../../web/loopback.ts';
import { template, type Link, type Part } from '../../web/page.ts';
import { qrCode } from '../../web/qr.ts';
import { absoluteUrl, siteName } from '../../web/render.ts';
import { grouped } from './codes.ts';
import { SHEET_MINUTES, type PrintableCard } from './sheets.ts';

const sheet = template<{
  site: string;
  address: string;
  onlyThisComputer: boolean;
  minutes: number;
  cards: { name: string; code: string; qr: Part; renamePath: string | null }[];
  links: Link[];
}>('cards/sheet');

/** `links` stand beside the button that prints. */
export function sheetPart(
  req: Request,
  cards: PrintableCard[],
  links: Link[],
  renamePath: (userId: string) => string | null = () => null,
): Part {
  const address = absoluteUrl(req, '/join');
  return sheet({
    site: siteName(req),
    address,
    onlyThisComputer: isLoopback(address),
    minutes: SHEET_MINUTES,
    cards: cards.map(({ userId, name, code }) => ({
      name,
      renamePath: renamePath(userId),
      code: grouped(code),
      // A browser never sends what follows the #, so the code reaches no proxy's log.
      qr: qrCode(`${address}#${grouped(code)}`, msg('QR code for {name}', { name })),
    })),
    links,
  });
}
