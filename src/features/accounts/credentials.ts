import * as z from 'zod';
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

const LONGEST_EMAIL = 254;
const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 256;

const emailSchema = z.email({
  pattern: /^[^\s@"<>(),;:\\\p{Cc}]+@[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+$/u,
});

export function normaliseEmail(text: string): string {
  return tidy(text).toLowerCase();
}

export function checkEmail(text: string): Result<string> {
  const email = normaliseEmail(text);
  if (email.length > LONGEST_EMAIL) {
    return refuse(
      msg('An e-mail address has at most {most} characters.', { most: LONGEST_EMAIL }),
      'email',
    );
  }
  return emailSchema.safeParse(email).success
    ? ok(email)
    : refuse(msg('Enter an e-mail address, such as ann@example.com.'), 'email');
}

let commonPasswords: Promise<Set<string>> | undefined;

async function isCommon(password: string): Promise<boolean> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) =>
      new Set(dictionary['passwords-common'].filter((word) => word.length >= SHORTEST_PASSWORD)),
  );
  const plain = password.normalize('NFKC').toLowerCase();
  // The list leaves out short runs of one pattern, which its makers detect in other ways.
  const obvious = /^(.{1,4})\1{1,15}$/u.test(plain) && plain.length <= 16;
  const run = ['01234567890', '09876543210', 'abcdefghijklmnopqrstuvwxyz'].some((row) =>
    row.includes(plain),
  );
  return obvious || run || (await commonPasswords).has(plain);
}

export async function checkPassword(password: string): Promise<Result<string>> {
  const length = [...password.normalize('NFC')].length;
  if (length < SHORTEST_PASSWORD) {
    return refuse(
      msg('Use at least {least} characters. A few words make a good password.', {
        least: SHORTEST_PASSWORD,
      }),
      'password',
    );
  }
  if (length > LONGEST_PASSWORD)
    return refuse(msg('Use at most {most} characters.', { most: LONGEST_PASSWORD }), 'password');
  return (await isCommon(password))
    ? refuse(msg('That password is too common. Try a few unrelated words.'), 'password')
    : ok(password);
}
