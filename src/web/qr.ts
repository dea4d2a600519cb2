import { encode } from 'uqr';
import type { Message } from '../engine/message.ts';
import { template, type Part } from './page.ts';

const qr = template<{ label: Message; size: number; path: string }>('layout/qr');

/** Black on white in any theme, with the margin that scanners need. */
export function qrCode(text: string, label: Message): Part {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return qr({ label, size, path: squares.join('') });
}
