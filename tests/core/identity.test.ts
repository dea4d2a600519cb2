import { can } from '../../src/core/identity/can.ts';
import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite();

const PEOPLE = {
  visitor: undefined,
  guest: { id: 'g', kind: 'guest', role: 'player' },
  member: { id: 'm', kind: 'member', role: 'player' },
  pupil: { id: 'p', kind: 'member', role: 'player', homeClubId: 'c' },
  signedOn: { id: 's', kind: 'account', role: 'player', email: null },
  account: { id: 'a', kind: 'account', role: 'player', email: 'a@example.com' },
  admin: { id: 'b', kind: 'account', role: 'admin', email: 'b@example.com' },
};

test.each([
  ['sign up', 'visitor guest'],
  ['give a name', 'visitor guest'],
  ['log out', 'member pupil signedOn account admin'],
  ['use a password', 'account admin'],
  ['be ranked', 'member signedOn account admin'],
  ['see strangers', 'visitor guest member signedOn account admin'],
  ['keep lists', 'member signedOn account admin'],
  ['lead a club', 'signedOn account admin'],
  ['administer', 'admin'],
  ['host', 'guest', { hostId: 'g' }],
  ['host', '', { hostId: null }],
])('those who can %s are: %s', (action, allowed, subject = {}) => {
  const names = Object.keys(PEOPLE).filter((name) => can(PEOPLE[name], action, subject));
  expect(names.join(' ')).toBe(allowed);
});

test('a member has no e-mail address, and yet is neither merged by a login nor swept', async () => {
  const [ann, member] = [await site.account(), site.visitor()];
  const game = await member.start();
  const { userId } = (await site.peek(game)).seats[0];
  await site.db.user.update({ where: { id: userId }, data: { kind: 'member' } });

  await member.submit('/login', { email: ann.email, password: PASSWORD });
  site.time = Date.now() + 60 * 86_400_000;
  await site.sweep();
  expect((await site.peek(game)).seats[0].userId).toBe(userId);
});
