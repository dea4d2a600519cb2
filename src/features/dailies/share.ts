import type { Request } from 'express';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import type { Message } from '../../engine/message.ts';
import { template, withQuery, type Part } from '../../web/page.ts';
import { absoluteUrl, languageOf } from '../../web/render.ts';

const MOST_ROWS = 10;

const share = template<{ text: string; rows: number; primary: boolean }>('dailies/share');

/** A button that passes on these lines, and then the address of the dailies. One to a page. */
export function shareButton(
  req: Request,
  lines: (string | Message)[],
  { primary, language }: { primary: boolean; language: string },
): Part {
  const path = withQuery('/daily', language === DEFAULT_LANGUAGE ? {} : { language });
  const worded = [...lines, absoluteUrl(req, path)].map((line) => languageOf(req).text(line));
  return share({ text: worded.join('\n'), rows: Math.min(MOST_ROWS, worded.length), primary });
}
