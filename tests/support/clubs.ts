import { idOf } from './site.ts';

/** The cards on a sheet, in order. */
export async function cardsOn(leader, sheet) {
  const page = await leader.get(sheet);
  return page
    .$('[data-code]')
    .toArray()
    .map((card) => ({ name: page.$(card).find('h2').text(), code: card.attribs['data-code'] }));
}

/** A new club, and a member with a card for each of these names. */
export async function clubWith(site, leader, names, name = 'Owls') {
  const path = await leader.submit('/clubs', { name });
  if (names.length === 0) return { path, members: [] };
  const sheet = await leader.submit(`${path}/members`, { names: names.join('\n') });
  const users = await site.db.user.findMany({ where: { homeClubId: idOf(path) } });
  const members = (await cardsOn(leader, sheet)).map((card) => ({
    ...card,
    id: users.find((user) => user.name === card.name).id,
  }));
  return { path, sheet, members };
}

export async function withCard(site, { code }) {
  const client = site.visitor();
  await client.submit('/join', { code });
  return client;
}

/** Turns the invitation on, and gives the path of its link. */
export async function invitationTo(leader, club, turn = 'on') {
  await leader.submit(`${club}/invitation`, { turn });
  return new URL((await leader.get(`${club}/people`)).$('#invitation-link').val()).pathname;
}

export async function releaseLink(leader, club, { id }) {
  const page = await leader.get(await leader.submit(`${club}/people/${id}/release`));
  return new URL(page.$('#release-link').val()).pathname;
}

/** Pages that between them show every form about clubs. Nobody in them has a Latin name. */
export async function clubPages(site, leader) {
  const empty = await clubWith(site, leader, [], 'Λύκοι');
  const { path, sheet, members } = await clubWith(site, leader, ['Βίκυ', 'Δήμος'], 'Αετοί');
  const [friend, child] = [await site.account({ name: 'Ζωή' }), await withCard(site, members[0])];
  const [invitation, id] = [await invitationTo(leader, path), await site.idOf(friend)];
  const pages = [await friend.get(invitation), await site.visitor().get(invitation)];
  await friend.submit(invitation);
  await site.crack(child, await child.submit('/daily/mastermind'));
  pages.push(await friend.get(path), await child.get(path));
  pages.push(await child.get(await releaseLink(leader, path, members[0])));
  const asking = ['cards', 'move', 'remove'].map((action) => `${action}?all=on&${id}=on`);
  const under = [
    'people',
    `people/${id}`,
    `people/${members[0].id}`,
    'delete',
    'cards/1',
    'remove',
  ];
  for (const address of [
    '/clubs',
    empty.path,
    sheet,
    ...[...asking, ...under].map((end) => `${path}/${end}`),
  ])
    pages.push(await leader.get(address));
  pages.push(await leader.post(`${path}/members`, { names: `???\n${'Ω'.repeat(50)}` }));
  for (const names of ['Ρέα (ν)\nΔ:', 'Βίκυ\nΔήμος\nΡέα'])
    pages.push(await leader.post(`${path}/members`, { names }));
  pages.push(await leader.get(await leader.submit(`${path}/members`, { names: 'Βίκυ' })));
  pages.push(await leader.get(await leader.submit(`${path}/people/${id}/leader`)));
  return pages;
}
