import type { Config } from '../config.ts';
import type { Database, Transaction } from '../db/client.ts';

/** What the admins have chosen. */
export interface SiteSettings {
  signUp: NonNullable<Config['pinned']['signUp']>;
  guests: NonNullable<Config['pinned']['guests']>;
  name: string;
  contact: string;
  privacy: string;
}

const DEFAULTS: SiteSettings = {
  signUp: 'open',
  guests: 'on',
  name: 'Parlour',
  contact: '',
  privacy: '',
};
const PREFIX = 'site.';
/** Every page needs them, so they are read this seldom. It is how long another instance may lag. */
const FRESH_MS = 1000;

export class Site {
  /** As last read, so that even an error page can be drawn. */
  settings: SiteSettings;
  #readAt = -Infinity;

  constructor(
    private readonly db: Database,
    private readonly pinned: Config['pinned'],
  ) {
    this.settings = this.#withPinned({});
  }

  async read(): Promise<SiteSettings> {
    const began = performance.now();
    const rows = await this.db.setting.findMany({ where: { key: { startsWith: PREFIX } } });
    const stored = rows.map(({ key, value }) => [key.slice(PREFIX.length), value] as const);
    const settings = this.#withPinned(Object.fromEntries(stored));
    // A slow read must not undo a later one.
    if (began > this.#readAt) [this.settings, this.#readAt] = [settings, began];
    return settings;
  }

  isStale(): boolean {
    return performance.now() - this.#readAt > FRESH_MS;
  }

  /** Whoever calls should `read` again after committing. */
  async write(tx: Transaction, changes: Partial<SiteSettings>): Promise<void> {
    for (const [name, value] of Object.entries(changes)) {
      const key = PREFIX + name;
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    }
  }

  #withPinned(stored: Partial<SiteSettings>): SiteSettings {
    const settings = { ...DEFAULTS, ...stored };
    const { signUp = settings.signUp, guests = settings.guests } = this.pinned;
    return { ...settings, signUp, guests };
  }
}
