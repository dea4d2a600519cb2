// Text as people paste it: from a document, a message or a spreadsheet.
import { CsvError, parse, type Info } from 'csv-parse/sync';

export interface PastedLine {
  /** Its place in the pasted text, from 1. */
  number: number;
  /** All of it but its bullet, for a reader to whom a comma is only a comma. */
  text: string;
  /** At least one. They are trimmed and unquoted, and the last is never empty. */
  cells: string[];
  /** Whether it had a number or a bullet in front. */
  marked?: boolean;
}

export interface Paste {
  /** Those that are not blank. */
  lines: PastedLine[];
  /** What the cells were split at. */
  separator: string;
}

/** In order of preference, where they are found on as many lines. */
const SEPARATORS = ['|', ';', ','];
const BULLET =
  /^ *(?:[-–—*+•◦▪■□●○·‣⁃➢➤→✓✔☐\uf0a7\uf0b7]+|\(?\d{1,3}(?:[.):]+(?!\d)| [-–—] )|\(?[a-z]\)|[a-z]\.(?=\s)|o(?=\t)) */u;
const COUNTER = /^ *\d{1,3} +(?=\p{L})/u;
const COUNTING_CELL = /^(?:\d*\.?|#|no\.?|nr\.?|id|number)$/i;
/** An empty row of a spreadsheet, the rule under a table's header, or the fence around a block. */
const BLANK = /^[\s,;|:=_-]*$|^""(?:[,;\t]"")*$|^'''\w*$/;
/** All but the joiner inside an emoji, which may be a clue. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}/gu;
const MOST_CELLS_A_LINE = 40;
/** The apostrophe with which an export keeps a spreadsheet from taking text for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@＝＋－＠])/;

function cleaned(cell: string): string {
  return cell.replace(/\*\*/g, '').replace(/\s+/g, ' ').trim().replace(FORMULA_GUARD, '');
}

function plainLines(text: string): string[] {
  return text
    .normalize('NFC')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/(?![\t\n])[\p{Cc}\p{Zs}]/gu, ' ')
    .replace(/^"?sep=.{1,2}(?=\n)/i, '')
    .split('\n')
    .map((line) => (BLANK.test(line) ? '' : line));
}

function withoutBullets(lines: string[]): string[] {
  // A bare number may be part of a phrase, unless the next line carries on the count.
  const counts = lines.filter((line) => COUNTER.test(line)).map((line) => parseInt(line));
  const counted = counts[0] === 1 && counts[1] === 2;
  return lines.map((line) => line.replace(counted && COUNTER.test(line) ? COUNTER : BULLET, ''));
}

function separatorOf(lines: readonly string[]): string {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '_'));
  if (bare.some((line) => line.trim().includes('\t'))) return '\t';
  // A clue may hold either mark, but the one that ends the word comes first.
  const firsts = bare.map((line) => /[|;,]/.exec(line)?.[0]);
  const count = (mark: string): number => firsts.filter((first) => first === mark).length;
  if (firsts.length === 1) return SEPARATORS.find((mark) => bare[0]?.includes(mark)) ?? ',';
  return SEPARATORS.reduce((best, mark) => (count(mark) > count(best) ? mark : best));
}

function records(
  text: string,
  delimiter: string,
  quote = true,
): { record: string[]; info: Info }[] {
  const lenient = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
  const options = {
    ...lenient,
    ltrim: delimiter !== '\t',
    delimiter,
    quote,
    record_delimiter: '\n',
    info: true,
  };
  try {
    return parse(text, options) as unknown as { record: string[]; info: Info }[];
  } catch (error) {
    // A quotation mark that is never closed is only a character.
    if (quote && error instanceof CsvError) return records(text, delimiter, false);
    throw error;
  }
}

/** Drops a first column that is empty, or only counts the rows. */
function withoutCounting(lines: PastedLine[]): PastedLine[] {
  const counts = ({ cells }: PastedLine): boolean =>
    cells.length > 1 && COUNTING_CELL.test(cells[0] ?? '');
  if (lines.filter(counts).length * 2 <= lines.length) return lines;
  return lines.map((line) => (counts(line) ? { ...line, cells: line.cells.slice(1) } : line));
}

/** Null, and quickly, if it has far more in it than the `most` that are wanted. */
export function readPaste(text: string, most: number): Paste | null {
  const plain = plainLines(text);
  // There is room for a header, repeats, and cells of several lines.
  if (plain.filter(Boolean).length > most * 2) return null;
  if (plain.join('').split(/[,;|\t]/).length > most * MOST_CELLS_A_LINE) return null;
  const source = withoutBullets(plain);
  const separator = separatorOf(source.filter(Boolean));
  const lines = records(source.join('\n'), separator).flatMap(({ record, info }) => {
    const number = info.lines - (record.join('').split('\n').length - 1);
    const cells = record.map(cleaned);
    while (cells.at(-1) === '') cells.pop();
    const whole = cleaned(source.slice(number - 1, info.lines).join(' '));
    const marked = source[number - 1] !== plain[number - 1];
    return cells.length > 0 ? [{ number, text: whole, cells, marked }] : [];
  });
  return { lines: withoutCounting(lines), separator };
}

/** For a line that is a list in itself, such as "Ann, Ben, Cy": each of its cells as a line. */
export function itemsOf({ number, cells }: PastedLine): PastedLine[] {
  return cells
    .map((cell) => cell.replace(BULLET, ''))
    .filter(Boolean)
    .map((text) => ({ number, text, cells: [text] }));
}
