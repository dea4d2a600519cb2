import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Database, Transaction } from './client.ts';
import { newId } from './ids.ts';
import { PostgresListener } from './postgres-listener.ts';
import type { DatabaseLocation } from './provider.ts';

const CHANNEL = 'parlour';

/** Says that something has changed, by its id, to every instance. It never says what changed. */
export class Announcements {
  readonly #emitter = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  /** Marks our own announcements, which have been delivered here before they come back from PostgreSQL. */
  readonly #instance = newId();
  readonly #listener: PostgresListener | null;
  /** The topics that each open transaction has announced. */
  readonly #announced = new WeakMap<Transaction, Set<string>>();

  constructor(
    private readonly db: Database,
    location: DatabaseLocation,
    log: Logger,
  ) {
    this.#listener =
      location.provider === 'postgresql'
        ? new PostgresListener(location.url, CHANNEL, log, {
            send: (payload) => db.$executeRaw`SELECT pg_notify(${CHANNEL}, ${payload})`,
            onNotice: (payload) => {
              const [instance, topic = ''] = payload.split(' ');
              if (instance !== this.#instance) this.#deliver(topic);
            },
            onGap: () => this.#emitter.eventNames().forEach((topic) => this.#emitter.emit(topic)),
          })
        : null;
  }

  /** Runs a transaction, and then tells the subscribers to whatever it announced. */
  async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const topics = new Set<string>();
    const result = await this.db.$transaction((tx) => {
      this.#announced.set(tx, topics);
      return work(tx);
    });
    for (const topic of topics) this.#deliver(topic);
    return result;
  }

  /** `tx` is one that `transaction` began. Nobody hears of it unless that commits. */
  async announce(tx: Transaction, topic: string): Promise<void> {
    const topics = this.#announced.get(tx);
    if (!topics) throw new Error('This transaction cannot announce');
    topics.add(topic);
    // Sent inside the transaction, so that no crash can come between a change and its announcement.
    if (this.#listener) {
      await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, ${`${this.#instance} ${topic}`})`;
    }
  }

  /** `onChange` is also called when an announcement may have been missed. Returns the way to unsubscribe. */
  subscribe(topic: string, onChange: () => void): () => void {
    this.#listener?.start();
    this.#emitter.on(`changed ${topic}`, onChange);
    return () => void this.#emitter.off(`changed ${topic}`, onChange);
  }

  async close(): Promise<void> {
    await this.#listener?.stop();
  }

  #deliver(topic: string): void {
    this.#emitter.emit(`changed ${topic}`);
  }
}
