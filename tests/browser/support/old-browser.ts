/** Makes Chromium take every fallback that is there for Safari 15.4 or Chrome 100. */
export async function actOld(context) {
  await context.addInitScript(() => delete HTMLFormElement.prototype.requestSubmit);
  await context.route('**/assets/app-*.css', async (route) => {
    const css = await (await route.fetch()).text();
    const body = css
      .replace(/@supports (not )?[^{]+/g, '@supports $1(unknown:feature)')
      .replaceAll('container-type:', 'unknown:');
    await route.fulfill({ contentType: 'text/css', body });
  });
}
