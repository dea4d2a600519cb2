// What a leader asks for, checked and dealt, but not yet stored.
import { isDay, type Day } from '../../core/calendar.ts';
import type { Core } from '../../core/index.ts';
import { packToDeal } from '../../core/puzzle-languages.ts';
import type { PuzzleRow } from '../../db/client.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { setUp } from '../../engine/setup.ts';
import { findGame } from '../../games/registry.ts';
import { findList, fitOf, type WordList } from '../lists/index.ts';
import type { Assignment } from './assignments.ts';
import { nameOnWords } from './labels.ts';

export const MOST_GAMES = 20;

/** The form's fields, as they were sent. Only `language` has been checked. */
export type Wishes = Record<
  'list' | 'kind' | 'games' | 'preset' | 'language' | 'due' | 'hints',
  string
>;

export interface Deal {
  puzzle: PuzzleRow;
  entry: Entry | null;
}

type Dealt = Pick<Assignment, 'title' | 'preset' | 'language'> & { deals: Deal[] };
export type Plan = Dealt & Pick<Assignment, 'clubId' | 'kind' | 'hints' | 'due'>;

export function readDue(typed: string): Result<Day | null> {
  const text = typed.trim();
  if (text === '') return ok(null);
  return isDay(text) && text.startsWith('2')
    ? ok(text)
    : refuse(msg('Enter a date such as 2030-09-14, or leave it blank.'), 'due');
}

/** Null unless one of the club's leaders owns it. */
export async function leadersList(
  core: Core,
  clubId: string,
  token: string,
): Promise<WordList | null> {
  const list = await findList(core, token);
  if (!list) return null;
  const where = { clubId, userId: list.ownerId, leader: true };
  return (await core.db.clubMember.count({ where })) > 0 ? list : null;
}

async function dealWords(
  core: Core,
  clubId: string,
  definition: GameDefinition,
  token: string,
): Promise<Result<Dealt>> {
  const list = await leadersList(core, clubId, token);
  if (!list)
    return refuse(msg('That list has been deleted, or belongs to no leader of this club.'), 'list');
  const [{ entries }, game] = [definition, nameOnWords(definition)];
  if (!entries) return refuse(msg('{game} cannot be played on a list.', { game }), 'kind');
  const { fit } = fitOf(list, definition);
  if (fit.length === 0) return refuse(msg('Nothing on this list suits {game}.', { game }), 'kind');
  const deals = fit.map(({ text, clue }) => ({
    entry: { text, clue },
    puzzle: core.dealer.from(definition, entries.configFor({ text, clue }, list.pack), list.pack),
  }));
  return ok({ title: list.title, preset: entries.preset, language: list.language, deals });
}

async function dealGames(
  { dealer }: Core,
  definition: GameDefinition,
  wishes: Wishes,
): Promise<Result<Dealt>> {
  const count = /^\s*\d+\s*$/.test(wishes.games) ? Number(wishes.games) : 0;
  if (count < 1 || count > MOST_GAMES)
    return refuse(msg('Set from 1 to {most} games.', { most: MOST_GAMES }), 'games');
  const pack = packToDeal(definition, wishes.language);
  const setup = setUp(definition, { preset: wishes.preset, options: {} }, pack);
  if (!setup.ok) return setup;

  const { config, preset } = setup.value;
  const puzzles: PuzzleRow[] = [];
  const soFar = (): Promise<PuzzleRow[]> => Promise.resolve(puzzles);
  while (puzzles.length < count)
    puzzles.push(await dealer.unlike(definition, () => config, pack, soFar));
  const deals = puzzles.map((puzzle) => ({ puzzle, entry: null }));
  return ok({ title: '', preset, language: pack.language, deals });
}

export async function planFor(core: Core, clubId: string, wishes: Wishes): Promise<Result<Plan>> {
  const definition = findGame(wishes.kind);
  if (!definition) return refuse(msg('Choose a game.'), 'kind');
  const due = readDue(wishes.due);
  if (!due.ok) return due;
  if (!['', 'on', 'off'].includes(wishes.hints))
    return refuse(msg('Choose whether hints are on or off.'), 'hints');

  const dealt = await (wishes.list === ''
    ? dealGames(core, definition, wishes)
    : dealWords(core, clubId, definition, wishes.list));
  if (!dealt.ok) return dealt;
  const hints = wishes.hints !== 'off';
  return ok({ ...dealt.value, clubId, kind: definition.kind, hints, due: due.value });
}
