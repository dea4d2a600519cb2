// New cards wait here to be printed, so that their page can be refreshed. A sheet is encrypted with a
// key made from its maker's session token, which the database never holds.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { Core } from '../../core/index.ts';
import type { Transaction } from '../../db/client.ts';
import { digest } from '../../db/ids.ts';
import type { Card } from './cards.ts';

export const SHEET_MINUTES = 30;
const CIPHER = 'aes-256-gcm';

export interface PrintableCard {
  userId: string;
  name: string;
  code: string;
}

export class Sheet {
  readonly #key: Buffer;
  /** It is kept as a handshake, which is swept when it expires and ends with its owner's logins. */
  readonly #row: string;

  /** `id` is no secret: without the same `sessionToken`, it names another sheet. */
  constructor(
    private readonly core: Core,
    readonly id: string,
    sessionToken: string,
  ) {
    this.#key = createHmac('sha256', sessionToken).update(`sheet ${id}`).digest();
    this.#row = digest(this.#key.toString('hex'));
  }

  /** Those that this login can still open, newest first. */
  static async madeBy(core: Core, makerId: string, sessionToken: string): Promise<Sheet[]> {
    const rows = await core.db.handshake.findMany({
      where: { userId: makerId, expiresAt: { gt: core.now() } },
      orderBy: { expiresAt: 'desc' },
    });
    return rows.flatMap((row) => {
      const data: unknown = JSON.parse(row.data);
      const sheet = Array.isArray(data) && new Sheet(core, String(data[3]), sessionToken);
      return sheet && sheet.#row === row.id ? sheet : [];
    });
  }

  /** Whether this is a second press of the button that made it. Ask under its maker's lock. */
  async isMade(tx: Transaction): Promise<boolean> {
    const where = { id: this.#row, expiresAt: { gt: this.core.now() } };
    return (await tx.handshake.count({ where })) > 0;
  }

  async keep(tx: Transaction, makerId: string, cards: Card[]): Promise<void> {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(cards)), cipher.final()]);
    const sealed = [nonce, text, cipher.getAuthTag()].map((bytes) => bytes.toString('hex'));
    const data = JSON.stringify([...sealed, this.id]);
    const expiresAt = new Date(this.core.now().getTime() + SHEET_MINUTES * 60_000);
    const [id, update] = [this.#row, { userId: makerId, data, expiresAt }];
    await tx.handshake.upsert({ where: { id }, create: { id, ...update }, update });
  }

  /** Those of its cards that still work, under their holders' present names. None once it has expired. */
  async cards(): Promise<PrintableCard[]> {
    const { db, now } = this.core;
    const row = await db.handshake.findFirst({
      where: { id: this.#row, expiresAt: { gt: now() } },
    });
    if (!row) return [];
    const cards = this.#decrypt(row.data);
    const working = await db.loginCard.findMany({
      where: { codeHash: { in: cards.map(({ codeHash }) => codeHash) } },
      select: { userId: true, user: { select: { name: true } } },
    });
    const names = new Map(working.map(({ userId, user }) => [userId, user.name]));
    return cards.flatMap(({ userId, code }) => {
      const name = names.get(userId);
      return name === undefined ? [] : [{ userId, name, code }];
    });
  }

  #decrypt(data: string): Card[] {
    const [nonce, text, tag] = JSON.parse(data) as [string, string, string];
    const decipher = createDecipheriv(CIPHER, this.#key, Buffer.from(nonce, 'hex'));
    decipher.setAuthTag(Buffer.from(tag, 'hex'));
    return JSON.parse(decipher.update(text, 'hex', 'utf8') + decipher.final('utf8')) as Card[];
  }
}
