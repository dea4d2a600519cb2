import { packForTexts, type ListLanguage } from '../../content/list-packs.ts';
import type { Core } from '../../core/index.ts';
import type { WordListRow } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUser } from '../../db/locks.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';

const MOST_LISTS = 200;
export const LONGEST_TITLE = 80;

/** What its owner chooses. */
export interface ListContent {
  title: string;
  language: ListLanguage;
  entries: Entry[];
}

export interface WordList extends ListContent {
  token: string;
  ownerId: string;
  edition: number;
  pack: Pack;
}

export interface ListSummary {
  token: string;
  title: string;
  count: number;
  /** Its first words, by which its owner can tell it from others of the same title. */
  opening: string;
}

const OPENING_WORDS = 3;

const TOO_MANY = msg('You have {most} lists, which is the most. Delete one to make room.', {
  most: MOST_LISTS,
});

export const pathOf = ({ token }: { token: string }): string => `/lists/${token}`;

/** Entries that differ only in case are one. An accent makes another word. */
export const keyOf = (text: string): string => text.toLowerCase();

export function packFor(language: ListLanguage, entries: readonly Entry[]): Pack {
  return packForTexts(
    language,
    entries.map(({ text }) => text),
  );
}

function listOf({ token, ownerId, title, edition, ...row }: WordListRow): WordList {
  const language = row.language as ListLanguage;
  const entries = JSON.parse(row.entries) as Entry[];
  return { token, ownerId, title, edition, language, entries, pack: packFor(language, entries) };
}

function columnsOf({ title, language, entries }: ListContent) {
  return { title, language, entries: JSON.stringify(entries) };
}

/** A list is out of reach while its owner is suspended. */
export async function findList({ db }: Core, token: string): Promise<WordList | null> {
  const row = await db.wordList.findFirst({ where: { token, owner: { suspendedAt: null } } });
  return row && listOf(row);
}

/** The last to be changed comes first. */
export async function listsOf({ db }: Core, ownerId: string): Promise<ListSummary[]> {
  const rows = await db.wordList.findMany({ where: { ownerId }, orderBy: { updatedAt: 'desc' } });
  return rows.map(({ token, title, entries }) => {
    const texts = (JSON.parse(entries) as Entry[]).map(({ text }) => text);
    const more = texts.length > OPENING_WORDS ? '…' : '';
    const opening = texts.slice(0, OPENING_WORDS).join(', ') + more;
    return { token, title, count: texts.length, opening };
  });
}

/** Gives its token. */
export function createList(
  { transaction, now }: Core,
  ownerId: string,
  content: ListContent,
): Promise<Result<string>> {
  return transaction(async (tx) => {
    await lockUser(tx, ownerId);
    if ((await tx.wordList.count({ where: { ownerId } })) >= MOST_LISTS) return refuse(TOO_MANY);
    const data = { ...columnsOf(content), token: newId(), ownerId, edition: 1, updatedAt: now() };
    await tx.wordList.createMany({ data });
    return ok(data.token);
  });
}

/** False if it has been changed since `edition`, to anything but this. */
export function editList(
  { transaction, now }: Core,
  { token, ownerId }: WordList,
  edition: number,
  content: ListContent,
): Promise<boolean> {
  const columns = columnsOf(content);
  return transaction(async (tx) => {
    await lockUser(tx, ownerId);
    if ((await tx.wordList.count({ where: { token, ...columns } })) > 0) return true;
    const data = { ...columns, edition: edition + 1, updatedAt: now() };
    return (await tx.wordList.updateMany({ where: { token, edition }, data })).count > 0;
  });
}

export async function deleteList({ transaction }: Core, list: WordList): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, list.ownerId);
    await tx.wordList.deleteMany({ where: { token: list.token } });
  });
}
