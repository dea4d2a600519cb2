// The words that several of this feature's pages share.
import { dayLabel, type Day } from '../../core/calendar.ts';
import { inLanguage } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import { presetName } from '../play/index.ts';
import { isOfWords, type Assignment } from './assignments.ts';
import { isOverdue } from './progress.ts';
import type { State } from './report.ts';

export const nameOnWords = ({ entries, name }: GameDefinition): Message => entries?.name ?? name;

export function titleOf({ title, kind, repeatOf }: Assignment): Message {
  if (title === '') return gameOf(kind).name;
  return repeatOf ? msg('{title}: another go', { title }) : msg('{title}', { title });
}

/** "Hangman (French) · 20 words", or "Medium · 3 games". `naming` adds a word game's language. */
export function sizeOf(assignment: Assignment, count: number, naming = inLanguage): Message {
  const definition = gameOf(assignment.kind);
  const named = (name: Message): Message =>
    definition.hasLanguage ? naming(name, assignment.language) : name;
  if (isOfWords(assignment))
    return msg('{game} · {count, plural, one {# word} other {# words}}', {
      game: named(nameOnWords(definition)),
      count,
    });
  const preset = named(presetName(definition, assignment.preset));
  return msg('{preset} · {count, plural, one {# game} other {# games}}', { preset, count });
}

export function dueOf({ due }: Assignment, today: Day): Message | null {
  if (due === null) return null;
  if (due === today) return msg('Due today');
  const day = dayLabel(due);
  return due < today ? msg('Was due on {day}', { day }) : msg('Due on {day}', { day });
}

/** As `dueOf`, for someone who has it still to finish. */
export function dueForMember(assignment: Assignment, today: Day): Message | null {
  if (!assignment.due || !isOverdue(assignment, today)) return dueOf(assignment, today);
  return msg('This was due on {day}. You can still play it.', { day: dayLabel(assignment.due) });
}

export const MARKS: Record<State, string> = {
  'not set': '',
  'not begun': '·',
  playing: '…',
  won: '✓',
  lost: '✗',
  finished: '■',
};

const STATES: Record<State, Message> = {
  'not set': msg('Not set'),
  'not begun': msg('Not begun'),
  playing: msg('Playing'),
  won: msg('Won'),
  lost: msg('Lost'),
  finished: msg('Finished'),
};
const STATES_OF_WORDS = { ...STATES, won: msg('Solved'), lost: msg('Not solved') };

export const stateLabel = (state: State, ofWords: boolean): Message =>
  (ofWords ? STATES_OF_WORDS : STATES)[state];

export const missesLabel = (misses: number): Message =>
  msg('{misses, plural, =0 {no misses} one {# miss} other {# misses}}', { misses });

export const pointsLabel = (score: number): Message =>
  msg('{score, plural, one {# point} other {# points}}', { score });
