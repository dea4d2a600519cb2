export const preset = 'evil';

async function nextLetter(page) {
  const open = await page.locator('.hm-keys .key:not([aria-disabled])').allTextContents();
  return [...'esiarntolcdugpmhbyfvkwzxqj'].find((letter) => open.includes(letter));
}

export async function tap(page) {
  await page.getByRole('button', { name: await nextLetter(page), exact: true }).click();
}

export async function type(page) {
  await page.keyboard.press(await nextLetter(page));
}
