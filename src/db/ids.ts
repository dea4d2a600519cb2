import { createHash, randomBytes } from 'node:crypto';

/** 16 random letters and digits: 95 bits. */
export function newId(): string {
  // No "-" or "_": spreadsheets and chat apps misread them at the ends of a word.
  for (;;) {
    const id = randomBytes(12).toString('base64url');
    if (!/[-_]/.test(id)) return id;
  }
}

/** 256 random bits. */
export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** What is stored in place of a token, so that a copy of the database is no key to anything. */
export function digest(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
