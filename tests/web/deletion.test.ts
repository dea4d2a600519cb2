import { PASSWORD } from '../support/client.ts';
import { useSite } from '../support/site.ts';

const site = useSite();

async function withNoPassword(kind, name) {
  const id = await site.core.logins.completeLogin(
    { admission: { kind }, details: { name }, timeZone: null },
    null,
  );
  return site.loggedInAs((await site.core.sessions.visit(id)).user.id);
}

test.each([
  ['member', 'Zoë O’Neil 🌻', ' zoe oneil', 'Zoe'],
  ['account', 'Γιώργος ٢', 'ΓΙΩΡΓΟΣ 2', ''],
  ['member', '🐙', '🐙 ', '🌻'],
])('a passwordless %s called %s confirms a deletion by name', async (kind, name, right, wrong) => {
  const client = await withNoPassword(kind, name);
  const id = await site.idOf(client);
  const refused = await client.post('/settings/delete', { confirm: wrong });
  expect([refused.status, refused.$('[open] [name=confirm]').val()]).toEqual([422, wrong]);
  expect(refused.read('[open] summary')).toBe('Delete your account');
  for (const page of [refused, await client.post('/settings/password')])
    expect(page.read('main')).not.toMatch(/guest/i);

  await client.submit('/settings/delete', { confirm: right });
  expect(await site.db.user.count({ where: { id } })).toBe(0);
});

test('the last admin is refused beside the form', async () => {
  const answer = await (await site.admin()).post('/settings/delete', { current: PASSWORD });
  expect(answer.status).toBe(403);
  expect(answer.read('[open] form[action="/settings/delete"] .error')).toContain('no admin');
});
