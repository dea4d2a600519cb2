// Members and their cards. Nothing here asks who may make one: that is for whoever calls.
import { Mutex } from 'async-mutex';
import bcrypt from 'bcrypt';
import { vouchFor } from '../../core/identity/admission.ts';
import { createUser, type Returner } from '../../core/identity/logins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { storedValue } from '../../db/stored-values.ts';
import { msg } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { newCode } from './codes.ts';

export interface BlankCard {
  code: string;
  codeHash: string;
}

export interface Card extends BlankCard {
  userId: string;
}

export const NO_SUCH_CODE = msg(
  'That code isn’t in use. Check it, and if you have been given a newer card or code, use that.',
);

/** A sixteenth of a password's work. A code is random, and a club needs 200 at once. */
const CODE_COST = 7;

/**
 * A quick hash of 54 bits could be searched. The code alone has to find its card, so the site has one
 * salt for all of them. That is not SESSION_SECRET, or changing it would end every card.
 */
function saltOf({ db, config }: Core): Promise<string> {
  const cost = Math.min(CODE_COST, config.passwordCost);
  return storedValue(db, 'card salt', () => bcrypt.genSalt(cost));
}

async function hashOf(core: Core, code: string): Promise<string> {
  return bcrypt.hash(code, await saltOf(core));
}

/** However many cards are being made, they take one thread, and leave the rest to logins. */
const press = new Mutex();

/** It is slow, so call it before the transaction that gives the cards to anyone. */
export async function blankCards(core: Core, count: number): Promise<BlankCard[]> {
  const [salt, cards] = [await saltOf(core), [] as BlankCard[]];
  while (cards.length < count) {
    const code = newCode();
    cards.push({ code, codeHash: await press.runExclusive(() => bcrypt.hash(code, salt)) });
  }
  return cards;
}

export async function blankCard(core: Core): Promise<BlankCard> {
  return at(await blankCards(core, 1), 0);
}

/** The name has been through `checkAccountName`. */
export async function addMember(
  core: Core,
  tx: Transaction,
  { timeZone = null, ...details }: { name: string; homeClubId?: string; timeZone?: string | null },
  blank: BlankCard,
): Promise<Card> {
  const userId = await createUser(core, tx, { admission: vouchFor('member'), details, timeZone });
  const data = { userId, codeHash: blank.codeHash, issuedAt: core.now() };
  await tx.loginCard.createMany({ data });
  return { ...blank, userId };
}

/** Ends the member's old card, and every login made with it. Whoever calls holds their lock. */
export async function giveCard(
  { now, sessions }: Core,
  tx: Transaction,
  userId: string,
  blank: BlankCard,
): Promise<Card> {
  const update = { codeHash: blank.codeHash, issuedAt: now() };
  await tx.loginCard.upsert({ where: { userId }, create: { userId, ...update }, update });
  await sessions.endAll(tx, userId);
  return { ...blank, userId };
}

/** Whose code this is. */
export async function holderOf(core: Core, code: string): Promise<Returner | null> {
  const where = { codeHash: await hashOf(core, code) };
  const card = await core.db.loginCard.findUnique({ where });
  if (!card) return null;
  return {
    userId: card.userId,
    async stillHolds(tx) {
      if ((await tx.loginCard.count({ where })) === 0) throw new NotAllowed(NO_SUCH_CODE);
    },
  };
}
