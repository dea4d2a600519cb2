import { idOf } from './site.ts';

/** Pages that between them show every form about people. Nobody in them has a Latin name. */
export async function peoplePages(site, admin) {
  const [player, reporter] = [await site.account({ name: 'Βίκυ' }), site.visitor()];
  const user = await site.idOf(player);
  const [page, game] = [
    `/admin/users/${user}`,
    await site.crack(player, await player.submit('/daily/mastermind')),
  ];
  const pages = [await reporter.get(`/report?among=${user}`)];
  pages.push(await reporter.get(await reporter.submit('/report', { user, among: user })));
  pages.push(await admin.get(page), await admin.post(`${page}/reset-link`, { logged: 0 }));
  for (const form of ['reset-link', 'rename', 'delete'])
    pages.push(await admin.post(`${page}/${form}`));
  for (const form of ['strike', 'hide', 'promote'])
    await admin.submit(`${page}/${form}`, { game: idOf(game) });
  pages.push(await player.get(game), await player.get(page), await player.get('/leaderboards'));
  pages.push(await admin.get(await admin.submit(`${page}/suspend`)));
  pages.push(await admin.get('/admin/users?state=reported'));
  pages.push(await admin.get(`/admin/log?user=${user}`));
  return pages;
}
