// Where a player stands in each game: on the training page, and on their profile.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { games } from '../../games/registry.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import {
  languageFields,
  languageOnShow,
  languageSwitch,
  puzzleLanguageOf,
} from '../../web/puzzle-language.ts';
import { emblemOf } from '../play/index.ts';
import { commonestFault, countDue } from './mistakes.ts';
import { ratingOf, SETTLING } from './ratings.ts';

interface Progress {
  kind: string;
  name: Message;
  /** Null before a first drill. Its value is null until it has settled. */
  rating: { value: number | null; drills: number; solved: number } | null;
  habit: Part | null;
  /** For a form that starts its drills. */
  fields: HiddenField[];
}

const habitPart = template<{
  kind: string;
  key: string;
  name: Message;
  advice: Message;
  fields: HiddenField[];
}>('training/habit');
const onProfile = template<Progress>('training/on-profile');
const overview = template<{
  languages: Part;
  cards: (Progress & { emblem: Part; due: number; types: { type: string; name: Message }[] })[];
}>('training/overview');

const trained = games.filter(({ drills }) => drills);

async function progressIn(
  { db }: Core,
  req: Request,
  definition: GameDefinition,
  language: string,
): Promise<Progress> {
  const [{ user }, { kind, name }] = [req, definition];
  const fields = hiddenFields(languageFields(req, language));
  const rating = user && (await ratingOf(db, user.id, kind));
  const fault = user && (await commonestFault(db, user.id, definition));
  return {
    kind,
    name,
    rating: rating?.drills
      ? { ...rating, value: rating.drills > SETTLING ? Math.round(rating.rating) : null }
      : null,
    habit: fault ? habitPart({ ...fault, kind, fields }) : null,
    fields,
  };
}

export async function trainingOnProfile(
  core: Core,
  req: Request,
  played: readonly string[],
): Promise<Map<string, Part>> {
  const language = puzzleLanguageOf(req);
  const all = await Promise.all(trained.map((game) => progressIn(core, req, game, language)));
  const begun = all.filter(({ kind, rating }) => rating ?? played.includes(kind));
  return new Map(begun.map((progress) => [progress.kind, onProfile(progress)]));
}

export async function trainingPage(core: Core, req: Request): Promise<Page> {
  const [{ user }, language] = [req, languageOnShow(req)];
  const cards = trained.map(async (definition) => ({
    ...(await progressIn(core, req, definition, language)),
    emblem: emblemOf(definition),
    due: user ? await countDue(core.db, user.id, definition.kind, core.now()) : 0,
    types: Object.entries(definition.drills ?? {}).map(([type, { name }]) => ({ type, name })),
  }));
  const languages = languageSwitch(language, '/train');
  return { title: msg('Training'), main: overview({ languages, cards: await Promise.all(cards) }) };
}
