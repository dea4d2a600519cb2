/** The card on the page that an admin's form led to. */
export async function cardAt(admin, sheet) {
  const answer = await admin.get(sheet);
  const page = answer.$('.actions a[href*="/admin/users/"]').attr('href');
  return { sheet, answer, page, code: answer.$('[data-code]').attr('data-code') };
}

export async function addMember(admin, name = 'Gran') {
  return cardAt(admin, await admin.submit('/admin/members', { name }));
}
