// A list as text: reading what was pasted, and writing what reads back the same.
import { isDeepStrictEqual } from 'node:util';
import type { ListLanguage } from '../../content/list-packs.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import { csvHeader, csvRows } from '../../web/csv.ts';
import { readPaste } from '../../web/pasted.ts';
import { LIST_GAMES } from './fit.ts';
import { layoutOf, type Candidate } from './layout.ts';
import { keyOf, packFor, type ListContent } from './lists.ts';

const MOST_ENTRIES = 500;
export const LONGEST_ENTRY = 60;
export const LONGEST_CLUE = 120;

/** A line that cannot be used. */
export interface Problem {
  number: number;
  /** Enough of it to know it by. */
  text: string;
  reason: Message;
}

export interface Reading {
  heading: string;
  entries: Entry[];
  problems: Problem[];
}

const TOO_MANY = refuse(
  msg('A list holds up to {most} words. Split this one into smaller lists.', {
    most: MOST_ENTRIES,
  }),
  'words',
);

export const lengthOf = (text: string): number => [...text].length;

export function shortened(text: string, most: number): string {
  return lengthOf(text) > most ? `${[...text].slice(0, most - 1).join('')}…` : text;
}

function faultInShape({ text, clue, tooWide, stray }: Candidate): Message | null {
  if (stray) return msg('It does not look like one of the words. If it is, list it as they are.');
  if (tooWide)
    return msg('It has more than two columns. Keep two, or head them “word” and “clue”.');
  if (text === '') return msg('It has no word.');
  if (lengthOf(text) > LONGEST_ENTRY)
    return msg('It is over {most} characters. Give each word or phrase its own line.', {
      most: LONGEST_ENTRY,
    });
  if (lengthOf(clue) > LONGEST_CLUE)
    return msg('Its clue is over {most} characters.', { most: LONGEST_CLUE });
  return /\p{L}/u.test(text) ? null : msg('It has no letters to guess.');
}

function faultInPlay(entry: Entry, pack: Pack): Message | null {
  const reasons = LIST_GAMES.map(({ entries }) => entries?.whyNot(entry, pack));
  return reasons.every(Boolean) ? (reasons[0] ?? null) : null;
}

function checked(candidates: Candidate[], language: ListLanguage): Omit<Reading, 'heading'> {
  const kept = new Map<string, Candidate>();
  const pack = packFor(
    language,
    candidates.filter((each) => !faultInShape(each)),
  );
  const problems: Problem[] = [];
  for (const candidate of candidates) {
    const { number, text, clue } = candidate;
    const first = kept.get(keyOf(text));
    const clash =
      first?.clue && clue && keyOf(first.clue) !== keyOf(clue)
        ? msg('Line {number} has it already, with another clue.', { number: first.number })
        : null;
    const reason = faultInShape(candidate) ?? faultInPlay(candidate, pack) ?? clash;
    if (reason) problems.push({ number, text: shortened(text || clue, 30), reason });
    else kept.set(keyOf(text), first ? { ...first, clue: first.clue || clue } : candidate);
  }
  return { entries: [...kept.values()].map(({ text, clue }) => ({ text, clue })), problems };
}

export function readWords(words: string, language: ListLanguage): Result<Reading> {
  const paste = readPaste(words, MOST_ENTRIES);
  if (!paste) return TOO_MANY;
  const { heading, candidates } = layoutOf(paste);
  if (candidates.length > MOST_ENTRIES * 2) return TOO_MANY;
  // A clue is left as it was written: tidying would make x² into x2.
  const tidied = candidates.map((each) => ({ ...each, text: tidy(each.text) }));
  const reading = checked(tidied, language);
  return reading.entries.length > MOST_ENTRIES ? TOO_MANY : ok({ heading, ...reading });
}

export function asCsv(entries: readonly Entry[], bom = true): string {
  const rows = entries.map(({ text, clue }) => [text, clue]);
  return csvHeader(['word', 'clue'], bom) + csvRows(rows);
}

/** For editing: a plain line for each entry, unless one of them would then be misread. */
export function asWords({ entries, language }: ListContent): string {
  const plain = entries.map(({ text, clue }) => (clue ? `${text} - ${clue}` : text)).join('\n');
  const read = readWords(plain, language);
  return read.ok && isDeepStrictEqual(read.value.entries, entries) ? plain : asCsv(entries, false);
}
