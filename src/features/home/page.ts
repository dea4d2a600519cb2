import type { Request } from 'express';
import type { Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import type { User } from '../../core/identity/user.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Choice } from '../../engine/setup.ts';
import { games } from '../../games/registry.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Link, type Page, type Part } from '../../web/page.ts';
import { languageTag } from '../../web/puzzle-language.ts';
import { languageOf } from '../../web/render.ts';
import { dailyButtons, restNote, type Daily, type Streak } from '../dailies/index.ts';
import type { HistoryRow } from '../history/index.ts';
import {
  choiceFields,
  emblemOf,
  languageTagOf,
  nameInRow,
  presetInLanguage,
  presetName,
  tagsOf,
} from '../play/index.ts';

export interface Home {
  user: User | undefined;
  /** That of the puzzles on offer. */
  language: string;
  /** What other features put at the head of the page. */
  parts: Part[];
  /** Whether the visitor has just deleted their account. */
  deleted: boolean;
  lastChoice: (definition: GameDefinition) => Choice;
  today: Day;
  dailies: Daily[];
  streak: Streak;
  lobbies: { token: string; definition: GameDefinition; language: string }[];
  awaited: HistoryRow[];
  others: HistoryRow[];
}

/** Something that the player can go back to. */
interface Chip {
  kind: string;
  name: Message;
  path: string;
  state: Message;
  tags: Part | null;
  yourTurn: boolean;
}

interface Box extends Pick<GameDefinition, 'kind' | 'name' | 'tagline'> {
  emblem: Part;
  preset: Message;
  fields: HiddenField[];
}

const home = template<{
  deleted: boolean;
  parts: Part[];
  /** Null for a visitor or a guest. */
  name: Name | null;
  chips: Chip[];
  shelf: Box[];
  streak: number;
  restNote: Message;
  dailies: Part;
  language: Part;
  /** The name of the page's language, if the puzzles are in another. */
  backTo: { language: string } | null;
  allDone: boolean;
  tableGames: Link[];
  mayHost: boolean;
  /** Ways to begin with a class or a family. Those who have a club find them in its pages. */
  forGroups: Link[];
}>('home/home');

function gameChip(row: HistoryRow, yourTurn: boolean): Chip {
  const { kind, definition, gameId, moves } = row;
  const preset = presetName(definition, row.preset);
  const state = msg('{preset} · {moves, plural, one {# move} other {# moves}}', { preset, moves });
  return {
    kind,
    name: nameInRow(row),
    path: `/games/${gameId}`,
    state,
    tags: tagsOf(row),
    yourTurn,
  };
}

function lobbyChip(lobby: Home['lobbies'][number]): Chip {
  const { kind, name } = lobby.definition;
  const state = msg('Waiting in the lobby');
  return {
    kind,
    name,
    path: `/tables/${lobby.token}`,
    state,
    tags: languageTagOf(lobby),
    yourTurn: false,
  };
}

function boxOf(
  req: Request,
  definition: GameDefinition,
  { preset }: Choice,
  language: string,
): Box {
  const { kind, name, tagline } = definition;
  return {
    kind,
    name,
    tagline,
    emblem: emblemOf(definition),
    preset: presetInLanguage(req, definition, { preset, language }),
    fields: hiddenFields(choiceFields(definition, { preset, options: {} }, language)),
  };
}

function groupLinks(user: User | undefined): Link[] {
  if (user?.inClub) return [];
  const isNew = can(user, 'sign up');
  return [
    (isNew || can(user, 'lead a club')) && { label: msg('Make a club'), path: '/clubs' },
    (isNew || can(user, 'keep lists')) && { label: msg('Play your own words'), path: '/lists' },
  ].filter((link) => link !== false);
}

export function homePage(req: Request, facts: Home): Page {
  const { code } = languageOf(req);
  const { user, language, deleted, lastChoice, dailies, streak, lobbies, awaited, others } = facts;
  const main = home({
    deleted,
    parts: facts.parts,
    name: user && !can(user, 'sign up') ? shownName(user.name) : null,
    chips: [
      ...awaited.map((row) => gameChip(row, true)),
      ...others.map((row) => gameChip(row, false)),
      ...lobbies.map(lobbyChip),
    ],
    shelf: games.map((definition) => boxOf(req, definition, lastChoice(definition), language)),
    streak: streak.days,
    restNote: restNote(streak),
    dailies: dailyButtons(dailies, { layout: 'rows', fields: { language } }),
    language: languageTag(language),
    backTo: user?.puzzleLanguage && code !== language ? { language: code } : null,
    allDone: dailies.every(({ tried }) => tried && tried.status !== 'playing'),
    forGroups: groupLinks(user),
    mayHost: can(user, 'host a room'),
    tableGames: games
      .filter(({ table }) => table)
      .map(({ kind, name }) => ({ label: name, path: `/play/${kind}` })),
  });
  return {
    title: null,
    main,
    day: facts.today,
  };
}
