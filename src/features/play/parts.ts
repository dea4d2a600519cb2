// Pieces that every page about a game can use.
import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import { MODES, type Mode } from '../../core/play/modes.ts';
import type { SeatStatus, VisibleGame } from '../../core/play/visible-game.ts';
import { packToDeal, withLanguage } from '../../core/puzzle-languages.ts';
import type { Board, GameDefinition, Variant } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, withQuery, type Part, type Query } from '../../web/page.ts';
import { languageTag } from '../../web/puzzle-language.ts';
import { languageOf } from '../../web/render.ts';

/** What a board needs to take a move. */
export interface Controls {
  action: string;
  turn: number;
  /** The text of the move field. */
  typed: string;
  error: Message | null;
  /** The attributes of a key that changes the move being typed, and sends nothing. */
  draftKey: string;
}

const lidPart = template<{ emblem: Part; heading: Message; lede: Message }>('play/lid');
const summaryPart = template<{ rulesPath: string; lines: readonly Message[]; open: boolean }>(
  'play/summary',
);
const tagsPart = template<{ tags: Message[]; language: Part | null }>('play/tags');
const titlePart = template<{
  heading: Message;
  preset: Message;
  tags: Part;
  progress: Message | null;
  language: Part | null;
  beside: Part[];
}>('play/title');

const STATUS_LABELS: Record<SeatStatus, Message> = {
  playing: msg('playing'),
  won: msg('won'),
  lost: msg('lost'),
  finished: msg('finished'),
};

export function statusLabel(status: string): Message {
  return STATUS_LABELS[status as SeatStatus];
}

export function presetName({ kind, presetLabels }: GameDefinition, preset: string): Message {
  const label = presetLabels[preset];
  if (!label) throw new Error(`${kind} has no preset ${preset}`);
  return label.name;
}

/** Names the language too, if it is not the page's. */
export function presetInLanguage(
  req: Request,
  definition: GameDefinition,
  { preset, language }: { preset: string; language: string },
): Message {
  const name = presetName(definition, preset);
  const isForeign = definition.hasLanguage && language !== languageOf(req).code;
  return isForeign ? withLanguage(name, language) : name;
}

/** `onEntry` is for a game that is played honestly on someone's own words. */
export function emblemOf({ kind }: GameDefinition, onEntry = false): Part {
  return template<{ onEntry: boolean }>(`games/${kind}/emblem`)({ onEntry });
}

/** Without `controls`, the board is only to be looked at. */
export function boardOf(
  { kind }: GameDefinition,
  board: Board,
  controls: Controls | null = null,
): Part {
  return template(`games/${kind}/board`)({ board, controls });
}

/** A heading beside the game's emblem, like the lid of its box. */
export function lid(
  definition: GameDefinition,
  heading: Message,
  lede: Message,
  onEntry = false,
): Part {
  return lidPart({ emblem: emblemOf(definition, onEntry), heading, lede });
}

/** Everyone in these has the same answer to find, so a game may go by another name. */
const ONE_ANSWER_FOR_ALL: readonly Mode[] = ['list', 'assigned', 'quiz', 'race'];

/** As `gameName`, for a row about a game whose state has not been read. */
export function nameInRow(row: {
  definition: GameDefinition;
  mode: Mode;
  preset: string;
}): Message {
  const { name, entries } = row.definition;
  const isHonest = ONE_ANSWER_FOR_ALL.includes(row.mode) && row.preset === entries?.preset;
  return (isHonest ? entries.name : null) ?? name;
}

/** What this one game is called, which its board may know better than its definition. */
export function gameName(game: VisibleGame, board: Board = game.board(null)): Message {
  return board.variant?.name ?? nameInRow({ ...game, preset: game.choice.preset });
}

export function howToPlay(
  definition: GameDefinition,
  preset: string,
  open = true,
  variant?: Variant,
  rulesQuery: Query = {},
): Part {
  const { kind, summary, presetLabels } = definition;
  const lines = variant?.summary ?? presetLabels[preset]?.summary ?? summary;
  return summaryPart({ rulesPath: withQuery(`/play/${kind}`, rulesQuery), lines, open });
}

export function exampleOf(definition: GameDefinition, preset: string, language: string): Part {
  const model = definition.presentRules?.(packToDeal(definition, language), preset) ?? {};
  return template(`games/${definition.kind}/example`)(model);
}

export function languageTagOf(game: { definition: GameDefinition; language: string }): Part | null {
  return game.definition.hasLanguage ? languageTag(game.language) : null;
}

/** What sets a game apart from a plain one. */
export function tagsOf(
  game: {
    definition: GameDefinition;
    language: string;
    mode: Mode;
    secondTry: unknown;
    custom: boolean;
    assisted: boolean;
  },
  day: Day | null = null,
): Part {
  const tags = [
    MODES[game.mode].label,
    day ? dayLabel(day) : null,
    game.secondTry ? msg('unranked') : null,
    game.custom ? msg('custom') : null,
    game.assisted ? msg('assisted') : null,
  ];
  return tagsPart({ tags: tags.filter((tag) => tag !== null), language: languageTagOf(game) });
}

export function gameTitle(
  game: VisibleGame,
  heading: Message,
  beside: Part[] = [],
  progress: Message | null = null,
): Part {
  const preset = presetName(game.definition, game.choice.preset);
  const day = game.mode === 'archive' ? game.puzzle.day : null;
  const [tags, language] = [tagsOf(game, day), languageTagOf(game)];
  return titlePart({ heading, preset, tags, progress, language, beside });
}
