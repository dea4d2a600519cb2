import type { Request } from 'express';
import type { Message } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { absoluteUrl, languageOf } from '../../web/render.ts';

const MOST_ROWS = 10;

const share = template<{ text: string; rows: number; primary: boolean }>('dailies/share');

/** A button that passes on these lines, and then the address of the dailies. One to a page. */
export function shareButton(
  req: Request,
  lines: (string | Message)[],
  { primary }: { primary: boolean },
): Part {
  const worded = [...lines, absoluteUrl(req, '/daily')].map((line) => languageOf(req).text(line));
  return share({ text: worded.join('\n'), rows: Math.min(MOST_ROWS, worded.length), primary });
}
