// Turning an account's second step on and off.
import type { Session } from '../../core/identity/sessions.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { lockUser } from '../../db/locks.ts';
import { msg } from '../../engine/message.ts';
import { act, loadSubject, type Actor } from '../admin/index.ts';
import { newKey, periodOf } from './authenticator.ts';
import { hashRecoveryCode, newRecoveryCodes, parseCode } from './codes.ts';

export interface Step {
  userId: string;
  secret: string;
  confirmed: boolean;
}

export function stepOf(tx: Transaction, userId: string): Promise<Step | null> {
  return tx.secondStep.findUnique({ where: { userId } });
}

/** How many recovery codes are unused. Null while the step is off. */
export async function codesLeft({ db }: Core, userId: string): Promise<number | null> {
  return (await stepOf(db, userId))?.confirmed
    ? db.recoveryCode.count({ where: { userId } })
    : null;
}

/** Gives the account a new key, which counts for nothing yet. A step that is on stays as it is. */
export async function offerKey({ transaction }: Core, userId: string): Promise<void> {
  const data = { userId, secret: await newKey(), confirmed: false, lastPeriod: 0 };
  await transaction(async (tx) => {
    await lockUser(tx, userId);
    await tx.secondStep.deleteMany({ where: { userId, confirmed: false } });
    if (!(await stepOf(tx, userId))) await tx.secondStep.createMany({ data });
  });
}

/** If the code shows that an app has the key, turns the step on and ends every login but `session`. */
export async function turnOn(
  { transaction, sessions, now }: Core,
  { userId, secret }: Step,
  typed: string,
  session: Session,
): Promise<boolean> {
  const code = parseCode(typed);
  const lastPeriod = code.ok ? await periodOf(secret, code.value.digits, now()) : null;
  if (lastPeriod === null) return false;
  return transaction(async (tx) => {
    await lockUser(tx, userId);
    const { count } = await tx.secondStep.updateMany({
      where: { userId, secret, confirmed: false },
      data: { confirmed: true, lastPeriod },
    });
    if (count > 0) await sessions.endOthers(tx, userId, session.id);
    return (await stepOf(tx, userId))?.secret === secret;
  });
}

/** Null unless the step is on and has no codes, so this never ends one that somebody has saved. */
export function issueRecoveryCodes(
  { transaction }: Core,
  userId: string,
): Promise<string[] | null> {
  return transaction(async (tx) => {
    await lockUser(tx, userId);
    const due = { userId, confirmed: true, recoveryCodes: { none: {} } };
    if (!(await tx.secondStep.count({ where: due }))) return null;
    const codes = newRecoveryCodes();
    await tx.recoveryCode.createMany({
      data: codes.map((code) => ({ userId, codeHash: hashRecoveryCode(userId, code) })),
    });
    return codes;
  });
}

export async function turnOff({ transaction }: Core, userId: string): Promise<void> {
  await transaction(async (tx) => {
    await lockUser(tx, userId);
    await tx.secondStep.deleteMany({ where: { userId } });
  });
}

/** For someone who has lost both app and codes. Returns whether it was on. */
export async function clearSecondStep(core: Core, actor: Actor, userId: string): Promise<boolean> {
  let wasOn = false;
  await act(core, actor, userId, async (tx) => {
    const { name } = await loadSubject(tx, userId);
    wasOn = (await tx.secondStep.deleteMany({ where: { userId, confirmed: true } })).count > 0;
    return wasOn ? msg('Cleared the second step of {name}.', { name }) : null;
  });
  return wasOn;
}
