// Where a player stands in each game: on the training page, and on their profile.
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { games } from '../../games/registry.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { emblemOf } from '../play/index.ts';
import { commonestFault, countDue } from './mistakes.ts';
import { ratingOf } from './ratings.ts';

interface Progress {
  kind: string;
  name: Message;
  /** Null before a first drill. */
  rating: { value: number; drills: number; solved: number } | null;
  habit: Part | null;
}

const habitPart = template<{ kind: string; key: string; name: Message; advice: Message }>(
  'training/habit',
);
const onProfile = template<Progress>('training/on-profile');
const overview = template<{
  cards: (Progress & { emblem: Part; due: number; types: { type: string; name: Message }[] })[];
}>('training/overview');

const trained = games.filter(({ drills }) => drills);

async function progressIn(
  { db }: Core,
  user: User | undefined,
  definition: GameDefinition,
): Promise<Progress> {
  const { kind, name } = definition;
  const rating = user && (await ratingOf(db, user.id, kind));
  const fault = user && (await commonestFault(db, user.id, definition));
  return {
    kind,
    name,
    rating: rating?.drills ? { ...rating, value: Math.round(rating.rating) } : null,
    habit: fault ? habitPart({ ...fault, kind }) : null,
  };
}

export async function trainingOnProfile(core: Core, user: User): Promise<Map<string, Part>> {
  const all = await Promise.all(trained.map((definition) => progressIn(core, user, definition)));
  return new Map(all.map((progress) => [progress.kind, onProfile(progress)]));
}

export async function trainingPage(core: Core, user: User | undefined): Promise<Page> {
  const cards = trained.map(async (definition) => ({
    ...(await progressIn(core, user, definition)),
    emblem: emblemOf(definition),
    due: user ? await countDue(core.db, user.id, definition.kind, core.now()) : 0,
    types: Object.entries(definition.drills ?? {}).map(([type, { name }]) => ({ type, name })),
  }));
  return { title: msg('Training'), main: overview({ cards: await Promise.all(cards) }) };
}
