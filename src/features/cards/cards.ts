// Members and their cards. Nothing here asks who may make one: that is for whoever calls.
import { Semaphore } from 'async-mutex';
import bcrypt from 'bcrypt';
import { vouchFor } from '../../core/identity/admission.ts';
import { createUser, type Returner } from '../../core/identity/logins.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { storedValue } from '../../db/stored-values.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { newCode, readCode } from './codes.ts';

export interface BlankCard {
  code: string;
  codeHash: string;
}

export interface Card extends BlankCard {
  userId: string;
}

const NO_SUCH_CARD = msg(
  'That code isn’t on any card in use. Check it, and if you have been given a newer card, use that.',
);

/**
 * A quick hash of 54 bits could be searched. The code alone has to find its card, so the site has one
 * salt for all of them. That is not SESSION_SECRET, or changing it would end every card.
 */
async function hashOf({ db, config }: Core, code: string): Promise<string> {
  const salt = await storedValue(db, 'card salt', () => bcrypt.genSalt(config.passwordCost));
  return bcrypt.hash(code, salt);
}

/** It is slow, so call it before the transaction that gives the card to someone. */
export async function blankCard(core: Core): Promise<BlankCard> {
  const code = newCode();
  return { code, codeHash: await hashOf(core, code) };
}

/** The name has been through `checkAccountName`. */
export async function addMember(
  core: Core,
  tx: Transaction,
  name: string,
  blank: BlankCard,
): Promise<Card> {
  const newcomer = { admission: vouchFor('member'), details: { name }, timeZone: null };
  const userId = await createUser(core, tx, newcomer);
  return giveCard(core, tx, userId, blank);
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

const checks = new Semaphore(3);

/**
 * A try is paid for in advance and refunded if right, so that guesses sent all at once cannot slip
 * under the limit. It pays only when its turn comes, or a crowd with right codes could reach that limit.
 */
function cardWith(core: Core, code: string, address: string): Promise<Omit<Card, 'code'> | null> {
  return checks.runExclusive(async () => {
    await core.limits.spend('wrongCardsByAddress', address);
    const where = { codeHash: await hashOf(core, code) };
    const card = await core.db.loginCard.findUnique({ where });
    if (card) await core.limits.refund('wrongCardsByAddress', address);
    return card;
  });
}

/** Finds whose code this is. What could be no code is no guess, and does not count as one. */
export async function holderOf(
  core: Core,
  typed: string,
  address: string,
): Promise<Result<Returner>> {
  const code = readCode(typed);
  if (!code.ok) return code;
  const card = await cardWith(core, code.value, address);
  if (!card) return refuse(NO_SUCH_CARD, 'code');
  const where = { codeHash: card.codeHash };
  return ok({
    userId: card.userId,
    async stillHolds(tx) {
      if ((await tx.loginCard.count({ where })) === 0) throw new NotAllowed(NO_SUCH_CARD);
    },
  });
}
