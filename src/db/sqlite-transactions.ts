// Transactions that wait for the connection at the same time share one COMMIT, and so one wait for
// the disk. Each runs alone inside a savepoint, and none is told that it has committed until all have.
import type { Transaction } from '@prisma/driver-adapter-utils';
import { ADAPTER, type Connection } from './sqlite-connection.ts';

const LARGEST_GROUP = 32;

interface Member {
  start: (transaction: Transaction) => void;
  refuse: (error: unknown) => void;
}

interface Group {
  members: Member[];
  onDisk: Promise<void>;
}

/** Lends the connection. Resolves when the member asks to commit, and rejects if it must be undone. */
function lend(connection: Connection, member: Member, group: Group): Promise<void> {
  return new Promise((keep, undo) => {
    let open = true;
    const fail = (error: Error): void => {
      open = false;
      undo(error);
    };
    const whileOpen = async <T>(work: () => Promise<T>): Promise<T> => {
      if (!open) throw new Error('The transaction has ended');
      try {
        return await work();
      } catch (error) {
        // On a full disk SQLite rolls back unasked, and the next statement would commit by itself.
        fail(error as Error);
        throw error;
      }
    };
    member.start({
      ...ADAPTER,
      // Tells Prisma that `commit` and `rollback` send their own SQL.
      options: { usePhantomQuery: true },
      queryRaw: (query) => whileOpen(() => connection.queryRaw(query)),
      executeRaw: (query) => whileOpen(() => connection.executeRaw(query)),
      rollback: () => Promise.resolve(fail(new Error('Rolled back'))),
      commit: () =>
        whileOpen(() => {
          open = false;
          keep();
          return group.onDisk;
        }),
    });
  });
}

/** Runs the members in turn inside the open transaction, and ends it. */
async function commitAll(connection: Connection, group: Group): Promise<void> {
  const run = async (sql: string): Promise<void> => connection.executeScript(sql);
  try {
    for (const member of group.members) {
      await run('SAVEPOINT member');
      try {
        await lend(connection, member, group);
      } catch (error) {
        // With the savepoint gone, so is the others' work, and they fail for the same reason.
        await run('ROLLBACK TO member').catch(() => Promise.reject(error as Error));
      }
      await run('RELEASE member');
    }
    await run('COMMIT');
  } catch (error) {
    // This fails if SQLite has rolled back already.
    await run('ROLLBACK').catch(() => {});
    throw error;
  }
}

/** `begin` takes the connection and opens a transaction on it, and returns the way to give it back. */
export function transactionStarter(
  connection: Connection,
  begin: () => Promise<() => void>,
): () => Promise<Transaction> {
  let gathering: Group | null = null;

  function gather(): Group {
    const begun = begin().finally(() => {
      if (gathering === group) gathering = null;
    });
    const group: Group = {
      members: [],
      onDisk: begun.then((release) => commitAll(connection, group).finally(release)),
    };
    // This reaches the members that had not started. The rest hear of it from `commit`.
    group.onDisk.catch((error: unknown) => group.members.forEach(({ refuse }) => refuse(error)));
    return group;
  }

  return () =>
    new Promise((start, refuse) => {
      if (!gathering || gathering.members.length === LARGEST_GROUP) gathering = gather();
      gathering.members.push({ start, refuse });
    });
}
