// Works out how a paste is laid out, and so which part of each line is a word and which a clue.
import { itemsOf, type Paste, type PastedLine } from '../../web/pasted.ts';
import { announcedIn, isMarkedOut, withoutFrame } from './surroundings.ts';

/** What a line seems to say, not yet checked. */
export interface Candidate {
  number: number;
  text: string;
  clue: string;
  /** Whether it has further columns, with no header to say which are meant. */
  tooWide?: boolean;
  /** Whether it stands apart from the lines that are plainly entries. */
  stray?: boolean;
}

export interface Layout {
  /** A line above the words, such as "Week 3 spellings:". */
  heading: string;
  candidates: Candidate[];
}

const WORD_COLUMN =
  /^(?:(?:spelling )?words?(?: ?(?:\/|or) ?phrases?)?|phrases?|terms?|answers?|entry|spellings?|vocab(?:ulary)?|front|wort|wörter|begriff|mots?|palabras?):?$/i;
const CLUE_COLUMN =
  /^(?:clues?|hints?|definitions?|meanings?|category|description|question|translation|back|hinweis|bedeutung|indice|définition|pista|definición)(?: \(optional\))?:?$/i;
/** Alone on a first line, the other names of that column are more likely to be entries. */
const LONE_HEADER = /^(?:(?:spelling )?words|word list|spellings|phrases):?$/i;
/** A hyphen inside a word is no mark. */
const CLUE_MARK = / -{1,3}>?(?: |$)|-{1,3} |[–—=:→]>?/;
const BRACKETED_CLUE = /^([^(]+) \(([^()]+)\)$/;
const RUNNING_NUMBER = / \d{1,3}[.)] /;
/** How many lines of a title may stand above a header. */
const MOST_ABOVE_HEADER = 3;

const wordsIn = (text: string): number => text.split(' ').length;
const firstOf = ({ cells }: PastedLine): string => cells[0] ?? '';

function splitAtMark(number: number, line: string): Candidate {
  const mark = CLUE_MARK.exec(line);
  const [text = line, clue = ''] = mark
    ? [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)]
    : (BRACKETED_CLUE.exec(line)?.slice(1) ?? []);
  return { number, text: text.trim(), clue: clue.trim() };
}

/** The entries of a line such as "cat, dog, and fish." */
function itemsIn(line: PastedLine): Candidate[] {
  const items = itemsOf(line);
  return items.flatMap(({ number, text }, index) => {
    if (index < 2 || index < items.length - 1) return splitAtMark(number, text);
    // Only a full stop tells "cow and hen." from "fish and chips".
    const last = /^(\S+) and (\S+)\.$/.exec(text)?.slice(1) ?? [text.replace(/^and |\.$/g, '')];
    return last.map((each) => splitAtMark(number, each));
  });
}

/** Whether it is short words in a row, and so no word with its clue. */
function isRowOfWords({ cells }: PastedLine, fewest: number): boolean {
  const single = cells.filter((cell) => wordsIn(cell) === 1).length;
  return cells.length >= fewest && single >= cells.length * 0.75;
}

function underHeader({ lines }: Paste): Layout | null {
  for (const [row, { cells, text }] of lines.slice(0, MOST_ABOVE_HEADER + 1).entries()) {
    // "answer, appear, question, quarter" is a row of spellings.
    if ((cells.length > 3 || row === lines.length - 1) && text.includes(', ')) break;
    const word = cells.findIndex((cell) => WORD_COLUMN.test(cell));
    const clue = cells.findIndex((cell) => CLUE_COLUMN.test(cell));
    if (word >= 0 && clue >= 0) {
      const candidates = lines.slice(row + 1).map(({ number, cells: found }) => ({
        number,
        text: found[word] ?? '',
        // A last column keeps any commas that were not put in quotes.
        clue: found.slice(clue, clue === cells.length - 1 ? undefined : clue + 1).join(', '),
      }));
      return { heading: row > 0 ? (lines[0]?.cells[0] ?? '') : '', candidates };
    }
    if (cells.length > 1) break;
  }
  return null;
}

/** Null if the first line is an entry, and the empty string if it only names the column. */
function headingOf([first, second]: PastedLine[]): string | null {
  if (!first || !second || first.cells.length > 1) return null;
  const line = firstOf(first);
  const { text, clue } = splitAtMark(first.number, line);
  const standsOut = /^\p{Lu}/u.test(line) && /^\p{Ll}/u.test(firstOf(second));
  if (LONE_HEADER.test(line)) return '';
  // As an entry it leads its own family: word, work, worm.
  if (/^word$/i.test(line)) return /^wor/i.test(firstOf(second)) ? null : '';
  if (WORD_COLUMN.test(text) && CLUE_COLUMN.test(clue)) return '';
  const isLabel = line.endsWith(':') && (standsOut || !firstOf(second).includes(':'));
  return isLabel || line.startsWith('# ') ? line.replace(/^# | ?:$/g, '') : null;
}

function onOneLine(line: PastedLine, separator: string): Layout | null {
  const { number, cells } = line;
  if (cells.length < (separator === '\t' ? 3 : 2)) return null;
  const { text: label, clue: first } = splitAtMark(number, firstOf(line));
  const onlyFirstHasClue = first !== '' && !cells.slice(1).some((cell) => CLUE_MARK.test(cell));
  if (!onlyFirstHasClue) return { heading: '', candidates: itemsIn(line) };
  // "Animals: cat, dog, fish" is a list, and "cat: a small, furry pet" is not.
  const rest = { ...line, cells: [first, ...cells.slice(1)] };
  return isRowOfWords(rest, 3) ? { heading: label, candidates: itemsIn(rest) } : null;
}

function lineByLine({ lines, separator }: Paste): Candidate[] {
  const split = lines.filter(({ cells }) => cells.length > 1);
  const phrases = lines.filter((line) => line.cells.length === 1 && wordsIn(firstOf(line)) > 1);
  const wrapped = lines.filter((line) => isRowOfWords(line, 3)).length * 2 >= lines.length;
  /** A comma may belong to a phrase: "Easy come, easy go". The other lines tell which. */
  const hasColumns = (line: PastedLine): boolean =>
    separator !== ',' ||
    /^"|,\S/.test(line.text) ||
    split.length * 2 > lines.length ||
    (wordsIn(firstOf(line)) === 1 && split.length > phrases.length);

  return lines.flatMap((line) => {
    const { number, cells } = line;
    const [text = '', ...rest] = cells;
    const numbered = line.text.split(RUNNING_NUMBER);
    if (numbered.length > 1 && numbered.every((item) => /^[^\s:]+( \p{L}+)?$/u.test(item)))
      return numbered.map((item) => splitAtMark(number, item.replace(/[,;]$/, '')));
    if (rest.length === 0) return splitAtMark(number, text);
    if (separator === '\t' || separator === '|')
      return { number, text, clue: rest[0] ?? '', tooWide: rest.length > 1 };
    if (CLUE_MARK.test(text) && !line.text.startsWith('"')) return splitAtMark(number, line.text);
    if (wrapped || isRowOfWords(line, 4)) return itemsIn(line);
    return hasColumns(line)
      ? { number, text, clue: rest.join(`${separator} `) }
      : splitAtMark(number, line.text);
  });
}

/** For a paste whose entries are numbered, bulleted or announced. Its other lines are in doubt. */
function amongOtherLines({ lines, separator }: Paste, heading: string | null): Layout {
  // A bullet is easily lost from a first line, or not given to a word that was added later.
  const isPlainWord = ({ number, text }: PastedLine): boolean =>
    /^\p{Ll}\S*$/u.test(splitAtMark(number, text).text);
  const announced = new Map(lines.map((line) => [line, announcedIn(line)]));
  const listed = lines.filter((line) => !announced.get(line) && (line.marked || isPlainWord(line)));
  const others = lines.filter((line) => !announced.get(line) && !listed.includes(line));
  const title = heading === null && others[0] === lines[0] ? others.shift() : undefined;
  const candidates: Candidate[] = [
    ...lineByLine({ lines: listed, separator }),
    ...lines.flatMap((line) =>
      (announced.get(line)?.words ?? []).map((word) => splitAtMark(line.number, word)),
    ),
    ...others
      .filter(({ text }) => !text.endsWith(':'))
      .map(({ number, text }) => ({ number, text, clue: '', stray: true })),
  ];
  return {
    heading: heading ?? title?.text.replace(/ ?:$/, '') ?? [...announced.values()][0]?.label ?? '',
    candidates: candidates.sort((a, b) => a.number - b.number),
  };
}

export function layoutOf(paste: Paste): Layout {
  const table = underHeader(paste);
  if (table) return table;
  const body = withoutFrame(paste.lines);
  const heading = headingOf(body);
  const lines = body.slice(heading === null ? 0 : 1);
  if (isMarkedOut(lines) || lines.some(announcedIn))
    return amongOtherLines({ ...paste, lines }, heading);
  const one = lines.length === 1 && lines[0] ? onOneLine(lines[0], paste.separator) : null;
  return {
    heading: heading ?? one?.heading ?? '',
    candidates: one?.candidates ?? lineByLine({ ...paste, lines }),
  };
}
