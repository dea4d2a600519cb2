// What admins do to users. Doing any of it twice changes nothing, and is logged once.
import { dayLabel } from '../../core/calendar.ts';
import { keepAnAdmin } from '../../core/identity/admins.ts';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Role, Subject } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { inLanguage } from '../../core/puzzle-languages.ts';
import type { Prisma, Transaction } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import { gameOf } from '../../games/registry.ts';
import { newResetPath } from '../accounts/index.ts';
import { setStruck } from '../leaderboards/index.ts';
import { act, type Actor } from './actions.ts';
import { OPEN } from './reports.ts';
import { loadSubject } from './subjects.ts';

const NOT_YOURSELF = msg(
  'You cannot do that to yourself here. Your password and your account are in your own settings.',
);
const SUSPENDED = msg('They are suspended. Lift that first.');
const NOT_AN_ACCOUNT = msg('Only someone with an account can be an admin.');
const NO_PASSWORD = msg('They have no password to reset.');
const NOT_A_DAILY = msg('That is not one of their daily results.');

/** One admin's powers over one user, or the operator's. */
export class Moderation {
  constructor(
    private readonly core: Core,
    private readonly actor: Actor,
    private readonly id: string,
  ) {}

  /** Settles every report. The name has been through `checkName`. */
  rename(to: string): Promise<void> {
    return this.#act(async (tx, { id, name }) => {
      if (name === to) return null;
      await tx.user.updateMany({ where: { id }, data: { name: to } });
      // Namesakes at a table sat down with numbered copies of the old name.
      await tx.seat.updateMany({
        where: { userId: id, name: { not: null }, game: { mode: 'table' } },
        data: { name: null },
      });
      await tx.report.deleteMany({ where: { userId: id } });
      return msg('Renamed “{name}” to “{to}”.', { name, to });
    });
  }

  dismissReports(name: string): Promise<void> {
    return this.#act(async (tx, { id }) => {
      const where = { userId: id, name, ...OPEN };
      const { count } = await tx.report.updateMany({ where, data: { dismissed: true } });
      if (count === 0) return null;
      return msg('Dismissed {count, plural, one {# report} other {# reports}} of “{name}”.', {
        count,
        name,
      });
    });
  }

  setHidden(hidden: boolean): Promise<void> {
    return this.#act(async (tx, { name, hidden: was }) => {
      if (hidden === was) return null;
      await this.#change(tx, { hidden });
      return hidden
        ? msg('Hid {name} from the leaderboards.', { name })
        : msg('Let {name} back on the leaderboards.', { name });
    });
  }

  setStruck(gameId: string, struck: boolean): Promise<void> {
    return this.#act(async (tx, { id, name }) => {
      const seat = await tx.seat.findFirst({ where: { userId: id, gameId } });
      if (!seat?.day || !seat.finishedAt) throw new NotAllowed(NOT_A_DAILY);
      if (seat.struck === struck) return null;
      await setStruck(tx, { ...seat, userId: id }, struck, this.core.now());
      const [game, day] = [inLanguage(gameOf(seat.kind).name, seat.language), dayLabel(seat.day)];
      return struck
        ? msg('Struck {name}’s {game} daily of {day}.', { name, game, day })
        : msg('Restored {name}’s {game} daily of {day}.', { name, game, day });
    });
  }

  suspend(): Promise<void> {
    return this.#act(async (tx, { id, name, suspendedAt }) => {
      if (suspendedAt) return null;
      await keepAnAdmin(tx, id);
      this.#refuseSelf();
      await this.#change(tx, { suspendedAt: this.core.now() });
      await tx.passwordReset.deleteMany({ where: { userId: id } });
      await this.core.sessions.endAll(tx, id);
      return msg('Suspended {name}.', { name });
    });
  }

  unsuspend(): Promise<void> {
    return this.#act(async (tx, { name, suspendedAt }) => {
      if (!suspendedAt) return null;
      await this.#change(tx, { suspendedAt: null });
      return msg('Lifted {name}’s suspension.', { name });
    });
  }

  setRole(role: Role): Promise<void> {
    return this.#act(async (tx, subject) => {
      const { id, name } = subject;
      if (subject.role === role) return null;
      if (role === 'player') await keepAnAdmin(tx, id);
      else if (!can(subject, 'be an admin')) throw new NotAllowed(NOT_AN_ACCOUNT);
      else if (subject.suspendedAt) throw new NotAllowed(SUSPENDED);
      await this.#change(tx, { role });
      return role === 'admin'
        ? msg('Made {name} an admin.', { name })
        : msg('Took away {name}’s admin role.', { name });
    });
  }

  /**
   * The path of a new reset link. `logged` is how many entries their log had when the form was drawn.
   * If it has grown, this may be that form sent again, so no link is made and the answer is null.
   */
  async resetPath(logged?: number): Promise<string | null> {
    let path: string | null = null;
    await this.#act(async (tx, subject) => {
      const { id, name } = subject;
      this.#refuseSelf();
      if (!can(subject, 'use a password')) throw new NotAllowed(NO_PASSWORD);
      if (subject.suspendedAt) throw new NotAllowed(SUSPENDED);
      const entries = await tx.adminAction.count({ where: { subjectId: id } });
      if (logged !== undefined && logged !== entries) return null;
      path = await newResetPath(this.core, tx, id);
      return msg('Made a reset link for {name}.', { name });
    });
    return path;
  }

  async delete(): Promise<void> {
    const ids = await this.core.removal.withDependants(this.id);
    await this.#act(async (tx, { id, name }) => {
      await keepAnAdmin(tx, id);
      this.#refuseSelf();
      await this.core.removal.shutOut(tx, id);
      return msg('Deleted {name}.', { name });
    });
    await this.core.removal.finishAll(ids);
  }

  #act(work: (tx: Transaction, subject: Subject) => Promise<Message | null>): Promise<void> {
    return act(this.core, this.actor, this.id, async (tx) =>
      work(tx, await loadSubject(tx, this.id)),
    );
  }

  async #change(tx: Transaction, data: Prisma.UserUpdateManyMutationInput): Promise<void> {
    await tx.user.updateMany({ where: { id: this.id }, data });
    for (const feature of this.core.handlers) await feature.userChanged?.(tx, this.id);
  }

  #refuseSelf(): void {
    if (this.actor?.id === this.id) throw new NotAllowed(NOT_YOURSELF);
  }
}
