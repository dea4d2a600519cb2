// Words often come inside a worksheet or a message. This parts them from what stands around them.
import type { PastedLine } from '../../web/pasted.ts';

const GREETING = /^(?:Hi|(?:Hi|Hello|Hey|Dear|Good (?:morning|afternoon|evening)) [^,]{1,40}),$/;
const SIGN_OFF =
  /^(?:Thanks|Thank you|Many thanks|Cheers|Best wishes|Regards|(?:Kind|Best|Warm) regards|Yours \w+)[,.!]?$/;
const PRINTED = /^(?:Sent from my |Get Outlook for |(?:Name|Date|Class) ?:? ?[_.…]{3})/;
/** A sign-off, a name, and a line or two about its owner. */
const LONGEST_SIGNATURE = 4;
/** "This week's words are: cat, dog and cow." */
const ANNOUNCEMENT =
  /^([^:=–—]{0,80}\b(?:words|spellings)\b[^:=–—,]{0,40}?)(?::|(?<=words|spellings|week) are) ([^.!]+)/i;

const hasComma = (line: PastedLine | undefined): boolean => line?.text.endsWith(',') ?? false;

/** Without a greeting, a signature or a worksheet's blanks. A comma on every line marks none of them. */
export function withoutFrame(all: readonly PastedLine[]): PastedLine[] {
  const lines = all.filter(({ text, marked }) => marked || !PRINTED.test(text));
  const greeted = GREETING.test(lines[0]?.text ?? '') && lines.length > 1 && !hasComma(lines[1]);
  const end = lines.findIndex(
    (line, index) =>
      index >= Math.max(1, lines.length - LONGEST_SIGNATURE) &&
      !line.marked &&
      SIGN_OFF.test(line.text) &&
      (greeted || hasComma(line)) &&
      !hasComma(lines[index - 1]),
  );
  return lines.slice(greeted ? 1 : 0, end < 0 ? undefined : end);
}

/** The words that a sentence announces, and its label if that would do for a title. */
export function announcedIn({ text }: PastedLine): { label: string; words: string[] } | null {
  const [, intro = '', rest = ''] = ANNOUNCEMENT.exec(text) ?? [];
  const words = rest.split(/[,;] ?(?:and )?| and (?=[^,;]+$)/).filter(Boolean);
  const single = words.filter((word) => !word.includes(' ')).length;
  if (!intro.includes(' ') || intro.includes(' - ')) return null;
  if (words.length < 3 || single < words.length * 0.75) return null;
  return { label: /\bare\b|[,.]|week$/.test(intro) ? '' : intro, words };
}

/** Whether its numbers or bullets are what tell its entries from its other lines. */
export function isMarkedOut(lines: readonly PastedLine[]): boolean {
  const { length: count } = lines.filter(({ marked }) => marked);
  return count >= 2 && count * 2 >= lines.length;
}
