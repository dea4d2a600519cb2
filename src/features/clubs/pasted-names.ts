// A register as people paste it, read as one name a person.
import { checkAccountName } from '../../core/identity/names.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { itemsOf, readPaste, type Paste, type PastedLine } from '../../web/pasted.ts';
import { MOST_MEMBERS } from './membership.ts';

interface Found {
  line: number;
  name: string;
}

const MOST_FAULTS_SHOWN = 10;
const QUOTED_LENGTH = 45;

const OWNER = "(?:(?:student|pupil|child|member|player|legal)(?:'?s)?[ _]?)?";
const heading = (words: string): RegExp => new RegExp(`^${OWNER}(?:${words}):?$`, 'i');
const FIRST = heading('(?:first|given|preferred|fore)[ _]?names?|first|vorname|pr[eé]nom|nombre');
const LAST = heading('(?:last|family|sur)[ _]?names?|last|nachname|nom|apellidos?');
const WHOLE = heading('(?:full[ _]?)?names?|students?|pupils?|child|children|members|players');
const NUMBERS = /\b(?:id|no|number)\b/i;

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

function namesIn({ lines, separator }: Paste): Found[] {
  const headed = underHeader(lines);
  if (headed) return headed;
  const hasTitle = [WHOLE, FIRST].some((title) => title.test(lines[0]?.text ?? ''));
  const rows = lines.slice(hasTitle ? 1 : 0);
  if (!areLists(rows, separator)) return rows.map((row) => inColumns(row, separator));
  return rows.flatMap(listed);
}

function checked(pasted: string): Result<string> {
  const name = pasted.replace(/ <[^<> ]+@[^<> ]+>$/, '');
  if (/\S@\S+\.\w/.test(name))
    return refuse(msg('That is an e-mail address, and only a name is needed.'));
  if (!/[\p{L}\p{N}]/u.test(name)) return refuse(msg('There is no name in it.'));
  return checkAccountName(name);
}

function fault({ line, name }: Found, reason: Message): Message {
  const letters = [...name];
  const text =
    letters.length > QUOTED_LENGTH ? `${letters.slice(0, QUOTED_LENGTH).join('')}…` : name;
  return text
    ? msg('Line {line}, “<bdi>{text}</bdi>”: {reason}', { line, text, reason })
    : msg('Line {line}: {reason}', { line, reason });
}

/** All of the names or none, so that mending a line and sending it again makes nobody twice. */
export function readNames(text: string): Result<string[]> {
  const paste = text.length > MOST_MEMBERS * 500 ? null : readPaste(text, MOST_MEMBERS);
  const found = paste && namesIn(paste);
  if (!found || found.length > MOST_MEMBERS) {
    const most = MOST_MEMBERS;
    return refuse(msg('That is too many. A club has room for {most} members.', { most }), 'names');
  }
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
