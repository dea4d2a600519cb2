// What leaders do for the members that their club made. Over anyone else they have only `removePeople`.
import { msg } from '../../engine/message.ts';
import { at, ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { addMember, blankCards, giveCard, type Card, type Sheet } from '../cards/index.ts';
import { change, privateAmong, type Lead } from './leading.ts';
import { MOST_MEMBERS, roomIn, rosterOf, type Person } from './membership.ts';
import { seemRepeated, sortOut, TakenNames } from './namesakes.ts';
import { aboutRepeats, type Question } from './questions.ts';

const DONE = ok(null);

/** Where new cards go, and whose address asked for them. */
export interface Order {
  sheet: Sheet;
  address: string;
}

function overflow(people: Person[], count: number, field: string): Refusal | null {
  const room = roomIn(people);
  if (count <= room) return null;
  const reason = msg(
    'A club has at most {most} members, so there is room for {room, plural, =0 {no} other {only #}} more, not {count}.',
    { most: MOST_MEMBERS, room, count },
  );
  return refuse(reason, field);
}

async function blanksFor(
  { core, userId }: Lead,
  { address }: Order,
  count: number,
): ReturnType<typeof blankCards> {
  await core.limits.spend('cardsByUser', userId, count);
  await core.limits.spend('cardsByAddress', address, count);
  return blankCards(core, count);
}

/** `repeats` says what to do about people who seem to be there already: "skip", "add", or else ask. */
function toAdd(names: string[], people: Person[], repeats: string): Result<string[]> | Question {
  const { known, fresh } = sortOut(names, people);
  const unsettled = repeats === 'skip' ? fresh.length === 0 : seemRepeated(known);
  if (unsettled && repeats !== 'add') return aboutRepeats(known, fresh);
  const wanted = repeats === 'skip' ? fresh : names;
  return overflow(people, wanted.length, 'names') ?? ok(wanted);
}

/** The names have been through `checkAccountName`. */
export async function addMembers(
  lead: Lead,
  order: Order,
  { names, repeats }: { names: string[]; repeats: string },
  timeZone: string | null,
): Promise<Result<null> | Question> {
  const [{ core, club }, { sheet }] = [lead, order];
  // Asked before the slow part, and again under the lock.
  const early = toAdd(names, await rosterOf(core, club.id), repeats);
  if (await sheet.isMade(core.db)) return DONE;
  if (!early.ok) return early;

  const blanks = await blanksFor(lead, order, early.value.length);
  return change(lead, {}, async (tx, people) => {
    if (await sheet.isMade(tx)) return DONE;
    const late = toAdd(names, people, repeats);
    if (!late.ok) return late;
    if (late.value.length > blanks.length)
      return refuse(msg('The club’s people have just changed. Please try again.'), 'names');
    const [taken, cards] = [new TakenNames(people), [] as Card[]];
    for (const [index, name] of taken.takeAll(late.value).entries())
      cards.push(
        await addMember(core, tx, { name, homeClubId: club.id, timeZone }, at(blanks, index)),
      );
    const data = cards.map(({ userId }) => ({ clubId: club.id, userId, joinedAt: core.now() }));
    await tx.clubMember.createMany({ data });
    await sheet.keep(tx, lead.userId, cards);
    return DONE;
  });
}

/** A new card also ends any release link, which may have been lost with the old one. */
export async function reissueCards(lead: Lead, order: Order, userIds: string[]): Promise<void> {
  const [{ core }, { sheet }] = [lead, order];
  const blanks = await blanksFor(lead, order, userIds.length);
  await change(lead, { userIds }, async (tx, people) => {
    if (await sheet.isMade(tx)) return;
    const [ids, cards] = [privateAmong(people, userIds), [] as Card[]];
    for (const [index, id] of ids.entries())
      cards.push(await giveCard(core, tx, id, at(blanks, index)));
    await tx.release.deleteMany({ where: { userId: { in: ids } } });
    await sheet.keep(tx, lead.userId, cards);
  });
}

/** The name has been through `checkAccountName`. */
export function renameMember(lead: Lead, id: string, name: string): Promise<Result<null>> {
  return change(lead, { userIds: [id] }, async (tx, people) => {
    if (privateAmong(people, [id]).length === 0) throw noSuchPage();
    if (new TakenNames(people.filter((other) => other.id !== id)).has(name))
      return refuse(msg('Someone in this club has that name. Add an initial or a number.'), 'name');
    await tx.user.updateMany({ where: { id }, data: { name } });
    return DONE;
  });
}

/** Returns the ids of those who had to take a number. */
export function moveMembers(lead: Lead, userIds: string[], to: string): Promise<Result<string[]>> {
  return change(lead, { userIds, otherClubId: to }, async (tx, people) => {
    const [ids, there] = [privateAmong(people, userIds), await rosterOf({ db: tx }, to)];
    const refusal = overflow(there, ids.length, 'to');
    if (refusal) return refusal;
    const moving = people.filter(({ id }) => ids.includes(id));
    const names = new TakenNames(there).takeAll(moving.map(({ storedName }) => storedName));
    for (const [index, { id }] of moving.entries())
      await tx.user.updateMany({ where: { id }, data: { homeClubId: to, name: at(names, index) } });
    await tx.clubMember.updateMany({
      where: { clubId: lead.club.id, userId: { in: ids } },
      data: { clubId: to, joinedAt: lead.core.now() },
    });
    return ok(
      moving.flatMap(({ id, storedName }, index) => (storedName === names[index] ? [] : id)),
    );
  });
}

/** Private members are deleted, and anyone else only leaves the club. The leader who asks stays. */
export async function removePeople(lead: Lead, ids: string[]): Promise<void> {
  const { core, club } = lead;
  const userIds = ids.filter((id) => id !== lead.userId);
  const deleted = await change(lead, { userIds }, async (tx, people) => {
    await tx.clubMember.deleteMany({ where: { clubId: club.id, userId: { in: userIds } } });
    for (const feature of core.handlers) await feature.withdrewFromClub?.(tx, club.id, userIds);
    const own = privateAmong(people, userIds);
    for (const id of own) await core.removal.shutOut(tx, id);
    return own;
  });
  await core.removal.finishAll(deleted);
}
