import { z } from 'zod';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

const LONGEST_EMAIL = 254;
const LONGEST_NAME = 40;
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
    return refuse(`An e-mail address has at most ${LONGEST_EMAIL} characters.`, 'email');
  }
  return emailSchema.safeParse(email).success
    ? ok(email)
    : refuse('Enter an e-mail address, such as ann@example.com.', 'email');
}

export function checkName(text: string): Result<string> {
  // Joiners stay, since some scripts and emoji need them. Marks that reorder the text around go.
  const name = text
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
  if (tidy(name) === '') return refuse('Enter a name for other players to see.', 'name');
  return [...name].length > LONGEST_NAME
    ? refuse(`A name has at most ${LONGEST_NAME} characters.`, 'name')
    : ok(name);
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
      `Use at least ${SHORTEST_PASSWORD} characters. A few words make a good password.`,
      'password',
    );
  }
  if (length > LONGEST_PASSWORD)
    return refuse(`Use at most ${LONGEST_PASSWORD} characters.`, 'password');
  return (await isCommon(password))
    ? refuse('That password is too common. Try a few unrelated words.', 'password')
    : ok(password);
}
