// The second half of a login. The first is `finishLogin`, which leaves a handshake and no session.
import type { Request, Response } from 'express';
import type { Handshake } from '../../core/identity/handshakes.ts';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest } from '../../db/ids.ts';
import { msg, type Message } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { findHandshake } from '../../web/handshakes.ts';
import { logIn } from '../../web/identity.ts';
import { SECOND_STEP } from '../accounts/index.ts';
import { periodOf } from './authenticator.ts';
import { hashRecoveryCode, type Code } from './codes.ts';
import { stepOf, type Step } from './steps.ts';

const WRONG = msg('That code isn’t right. Enter the one that your app shows now.');
const USED = msg('That code has been used. Wait for your app to show the next one.');
const NO_SUCH_CODE = msg(
  'That recovery code is mistyped, used or replaced. Check it, or try another.',
);
const ENDED = msg('This login has just ended. Please log in again.');

/** Six digits would give way to a patient guesser. Twenty would not. */
const LIMITS = { app: ['wrongCodes', 'wrongCodesInADay'], recovery: ['wrongCodes'] } as const;

/** Undoes the login's transaction. */
class Refused extends Error {
  constructor(readonly reason: Message) {
    super(reason.english);
  }
}

export interface PendingLogin {
  handshake: Handshake<object>;
  step: Step;
}

/** Null once it has ended, or the step has been turned off. */
export async function pendingLogin({ db }: Core, req: Request): Promise<PendingLogin | null> {
  const handshake = await findHandshake<object>(req, SECOND_STEP.purpose);
  const step = handshake?.userId ? await stepOf(db, handshake.userId) : null;
  return handshake && step?.confirmed ? { handshake, step } : null;
}

/** Only one of two writes at once can match, on any instance. */
async function usePeriod(tx: Transaction, { userId, secret }: Step, period: number): Promise<void> {
  const { count } = await tx.secondStep.updateMany({
    where: { userId, secret, lastPeriod: { lt: period } },
    data: { lastPeriod: period },
  });
  if (count === 0) throw new Refused(USED);
}

async function useRecoveryCode(tx: Transaction, { userId }: Step, digits: string): Promise<void> {
  const where = { userId, codeHash: hashRecoveryCode(userId, digits) };
  if ((await tx.recoveryCode.deleteMany({ where })).count === 0) throw new Refused(NO_SUCH_CODE);
}

/** The code is used up in the login's own transaction, so neither happens without the other. */
export async function logInWithCode(
  res: Response,
  core: Core,
  { handshake, step }: PendingLogin,
  { kind, digits }: Code,
): Promise<Result<null>> {
  // A new password does not clear the count, or a reset link would buy more guesses. Each kind has its
  // own, so that guesses at the app's codes cannot lock out the owner's recovery codes.
  const key = `${kind} ${digest(step.secret)}`;
  for (const limit of LIMITS[kind]) await core.limits.spend(limit, key);
  const period = kind === 'app' ? await periodOf(step.secret, digits, core.now()) : null;
  if (kind === 'app' && period === null) return refuse(WRONG, 'code');

  async function stillHolds(tx: Transaction): Promise<void> {
    await (period === null ? useRecoveryCode(tx, step, digits) : usePeriod(tx, step, period));
    if (!(await handshake.end(tx))) throw new Refused(ENDED);
  }
  let refusal: Message | undefined;
  try {
    await logIn(res, core, { userId: step.userId, stillHolds });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    refusal = error.reason;
  }
  if (refusal !== NO_SUCH_CODE)
    for (const limit of LIMITS[kind]) await core.limits.refund(limit, key);
  return refusal ? refuse(refusal, 'code') : ok(null);
}
