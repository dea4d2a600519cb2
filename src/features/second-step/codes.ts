// The two kinds of code. Both are all digits, so that one field with a phone's number pad takes either.
import { randomInt } from 'node:crypto';
import { digest } from '../../db/ids.ts';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { foldDigits, tidy } from '../../engine/text.ts';

const APP_DIGITS = 6;
/** 66 bits. */
const RECOVERY_DIGITS = 20;
const RECOVERY_CODES = 10;

export interface Code {
  kind: 'app' | 'recovery';
  digits: string;
}

/** Forgives spaces, dashes and dots, the digits of any script, and the letters that pass for 0 and 1. */
function digitsIn(typed: string): string {
  return foldDigits(tidy(typed))
    .replace(/[\s\p{P}−ー]/gu, '')
    .replace(/o/gi, '0')
    .replace(/[il]/gi, '1');
}

export function parseCode(typed: string): Result<Code> {
  const digits = digitsIn(typed);
  if (/^\d+$/.test(digits)) {
    if (digits.length === APP_DIGITS) return ok({ kind: 'app', digits });
    if (digits.length === RECOVERY_DIGITS) return ok({ kind: 'recovery', digits });
  }
  return refuse(
    msg('Enter the {app} digits that your app shows, or one recovery code of {recovery} digits.', {
      app: APP_DIGITS,
      recovery: RECOVERY_DIGITS,
    }),
    'code',
  );
}

export function inGroups(text: string, size: number, between: string): string {
  return text.replace(new RegExp(`(.{${size}})(?=.)`, 'g'), `$1${between}`);
}

/** As they are shown. */
export function newRecoveryCodes(): string[] {
  const digits = (): string =>
    Array.from({ length: RECOVERY_DIGITS }, () => randomInt(10)).join('');
  return Array.from({ length: RECOVERY_CODES }, () => inGroups(digits(), 5, '-'));
}

export function hashRecoveryCode(userId: string, code: string): string {
  return digest(`${userId} ${digitsIn(code)}`);
}
