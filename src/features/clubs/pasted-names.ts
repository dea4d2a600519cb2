// A register as people paste it, read as one name a person.
import { checkAccountName } from '../../core/identity/names.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { itemsOf, readPaste, type Paste, type PastedLine } from '../../web/pasted.ts';
import { MOST_MEMBERS } from './membership.ts';
import { aboutLines, type Question } from './questions.ts';

interface Found {
  line: number;
  name: string;
  /** It stands above the columns' header. */
  isTitle?: boolean;
}

const MOST_FAULTS_SHOWN = 10;
const QUOTED_LENGTH = 45;
const MOST_TITLE_LINES = 3;
/** Far more than a name and a note, and little enough to search quickly. */
const LONGEST_LINE = 300;

const TOO_MANY = refuse(
  msg('That is too many. A club has room for {most} members.', { most: MOST_MEMBERS }),
  'names',
);

const OWNER = "(?:(?:student|pupil|child|member|player|legal)(?:'?s)?[ _]?)?";
const heading = (words: string): RegExp => new RegExp(`^${OWNER}(?:${words}):?$`, 'i');
const FIRST = heading('(?:first|given|preferred|fore)[ _]?names?|first|vorname|pr[eé]nom|nombre');
const LAST = heading('(?:last|family|sur)[ _]?names?|last|nachname|nom|apellidos?');
const WHOLE = heading('(?:full[ _]?)?names?|students?|pupils?|child|children|members|players');
const NUMBERS = /\b(?:id|no|number)\b/i;
const SEX = /^(?:[mf]|male|female|boy|girl)$/i;

/** "Bob (new)", "Cy - absent", "Di: late", "Ed*" and "Flo absent" */
const NOTES = / ?[([][^)\]]*[)\]]|(?: [-–—]+ | ?:).*| ?\*+$| (?:[Aa]bsent|[Pp]resent|late|new)$/g;
/** A register's title, a heading in it, its total, a date and a class. */
const NO_CHILD = [
  /(?:^| )(?:class|register|attendance|school|teacher|total|absent|present|date)(?: |$)/i,
  /(?:^| )(?:names?|boys|girls|pupils|students|children)(?: |$)/i,
  /^(?:year|grade|form|room|group|term|week|page|period|(?:mon|tues|wednes|thurs|fri)day),? \d/i,
  /\d[/.-]\d+[/.-]\d|^\d{1,2}[a-z]$/i,
];

/** Not a date, a class, a mark or an address. */
const couldBeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);

/** "Smith, Ben" is Ben Smith. */
const turned = (cell: string): string => cell.replace(/^([^,]+), ?([^,]+)$/, '$2 $1');

/** Null unless the first line says which columns hold the names. */
function underHeader([header, ...rows]: PastedLine[]): Found[] | null {
  if (!header || header.cells.length < 2) return null;
  const column = (title: RegExp): number => header.cells.findIndex((cell) => title.test(cell));
  const [first, last, whole] = [column(FIRST), column(LAST), column(WHOLE)];
  if (first < 0 && last < 0 && whole < 0) return null;
  // Beside a first name, "Name" is the surname, and beside a surname it is the first name.
  const columns = [first, last].map((index) => (index < 0 ? whole : index));
  const wanted = [...new Set(columns)].filter((index) => index >= 0);
  return rows.map(({ number, cells }) => {
    // A first column of plain numbers has been dropped, though its title has not.
    const shift = NUMBERS.test(at(header.cells, 0)) && couldBeName(at(cells, 0)) ? 1 : 0;
    const parts = wanted.map((index) => cells[index - shift] ?? '');
    return { line: number, name: turned(parts.join(' ').trim()) };
  });
}

/** "Ann, Ben and Cy" */
function listed(line: PastedLine): Found[] {
  return itemsOf(line)
    .flatMap(({ text }) => text.split(/(?:^| )(?:and|&) /))
    .filter(Boolean)
    .map((name) => ({ line: line.number, name: turned(name) }));
}

/** Whether lines of several cells are several people, and not the parts of one. */
function areLists(lines: PastedLine[], separator: string): boolean {
  const cells = lines.flatMap((line) => line.cells);
  if (lines.length === 1) return separator !== '\t' || cells.length > 2;
  if (lines.some(({ text }) => /[,;]$/.test(text) && /[,;] /.test(text))) return true;
  const several = lines.filter((line) => line.cells.length > 1);
  if (several.every((line) => line.cells.every((cell) => /\p{L} \p{L}/u.test(cell)))) return true;
  const long = several.filter((line) => line.cells.length > 2);
  return separator !== '\t' && long.some((line) => line.cells.every(couldBeName));
}

function inColumns({ number, text, cells }: PastedLine, separator: string): Found {
  const first = cells.find(couldBeName) ?? at(cells, 0);
  const second = cells[cells.indexOf(first) + 1] ?? '';
  if (!couldBeName(second) || first.includes(',')) return { line: number, name: turned(first) };
  // People put a space after the comma, and a spreadsheet does not.
  const isTurned = separator === ',' && text.includes(', ');
  return { line: number, name: isTurned ? `${second} ${first}` : `${first} ${second}` };
}

/** A column of nothing but M and F holds no surnames. */
function withoutSexes(rows: PastedLine[]): PastedLine[] {
  const several = rows.filter(({ cells }) => cells.length > 1);
  const isSexes = (index: number): boolean =>
    several.every(({ cells }) => !cells[index] || SEX.test(cells[index]));
  return rows.map((row) => {
    const cells = row.cells.filter((cell, index) => !(SEX.test(cell) && isSexes(index)));
    return cells.length > 0 ? { ...row, cells } : row;
  });
}

function namesIn({ lines, separator }: Paste): Found[] {
  for (let start = 0; start <= MOST_TITLE_LINES; start++) {
    const headed = underHeader(lines.slice(start));
    if (!headed) continue;
    const titles = lines.slice(0, start).map(({ number, text }) => ({ line: number, name: text }));
    return [...titles.map((title) => ({ ...title, isTitle: true })), ...headed];
  }
  const hasTitle = [WHOLE, FIRST].some((title) => title.test(lines[0]?.text ?? ''));
  const rows = withoutSexes(lines.slice(hasTitle ? 1 : 0));
  if (!areLists(rows, separator)) return rows.map((row) => inColumns(row, separator));
  return rows.flatMap(listed);
}

/** The name without any note about the child. Null for a line that seems to be about no child. */
function tidied({ name, isTitle }: Found): string | null {
  const bare = name.slice(0, LONGEST_LINE).replace(NOTES, '').trim();
  if (isTitle || name.endsWith(':') || (name && !bare)) return null;
  return NO_CHILD.some((pattern) => pattern.test(bare)) ? null : bare;
}

function checked(pasted: string): Result<string> {
  const name = pasted.replace(/ <[^<> ]+@[^<> ]+>$/, '');
  if (/\S@\S+\.\w/.test(name))
    return refuse(msg('That is an e-mail address, and only a name is needed.'));
  if (!/[\p{L}\p{N}]/u.test(name)) return refuse(msg('There is no name in it.'));
  return checkAccountName(name);
}

function quoted(name: string): string {
  const letters = [...name];
  return letters.length > QUOTED_LENGTH ? `${letters.slice(0, QUOTED_LENGTH).join('')}…` : name;
}

function fault({ line, name }: Found, reason: Message): Message {
  const text = quoted(name);
  return text
    ? msg('Line {line}, “<bdi>{text}</bdi>”: {reason}', { line, text, reason })
    : msg('Line {line}: {reason}', { line, reason });
}

function doubtsAbout(found: Found[]): Message[] {
  return found.flatMap((one) => {
    const name = tidied(one);
    if (name === one.name) return [];
    return name === null
      ? fault(one, msg('leave it out.'))
      : fault(one, msg('just <b><bdi>{name}</bdi></b>.', { name: quoted(name) }));
  });
}

/**
 * All of the names or none, so that mending a line and sending it again makes nobody twice. Doubtful
 * lines are asked about, unless `lines` is the answer: "tidy" or "keep".
 */
export function readNames(text: string, lines = ''): Result<string[]> | Question {
  const paste = text.length > MOST_MEMBERS * 500 ? null : readPaste(text, MOST_MEMBERS);
  const all = paste && namesIn(paste);
  if (!all || all.length > MOST_MEMBERS * 2) return TOO_MANY;
  const doubts = lines === 'tidy' || lines === 'keep' ? [] : doubtsAbout(all);
  if (doubts.length > 0) return aboutLines(doubts);

  const found = all.flatMap((one) => {
    const name = lines === 'keep' ? one.name : tidied(one);
    return name === null ? [] : { ...one, name };
  });
  if (found.length > MOST_MEMBERS) return TOO_MANY;
  if (found.length === 0) return refuse(msg('Type or paste some names, one a line.'), 'names');

  const names = found.map(({ name }) => checked(name));
  const faults = names.flatMap((name, index) =>
    name.ok ? [] : fault(at(found, index), name.reason),
  );
  if (faults.length === 0) return ok(names.flatMap((name) => (name.ok ? name.value : [])));
  const more = faults.length - MOST_FAULTS_SHOWN;
  const reason = sentences(
    msg('Nobody has been added yet.'),
    ...faults.slice(0, MOST_FAULTS_SHOWN),
    more > 0
      ? msg('{more, plural, one {# more name} other {# more names}} can’t be used.', { more })
      : null,
  );
  return refuse(reason, 'names');
}
