import { english } from '../../../src/content/english/index.ts';

export const preset = 'classic';

const longestFirst = [...english.words.common].sort((a, b) => b.length - a.length);

export function rackLetters(page) {
  return page.locator('[data-rack] button').allTextContents();
}

/** The longest everyday word that the rack can make. */
export async function longestWord(page) {
  const rack = (await rackLetters(page)).join('').toLowerCase();
  const fits = (word) =>
    [...word].every((letter) => word.split(letter).length <= rack.split(letter).length);
  return longestFirst.find(fits).toUpperCase();
}

export async function tap(page) {
  for (const [index, letter] of [...(await longestWord(page))].entries()) {
    await page.locator(`[data-rack] [name=add][value=${letter}]`).first().click();
    await page.locator(`[name=take][value="${index + 1}"] :text-is("${letter}")`).waitFor();
  }
  await page.getByRole('button', { name: /^Enter/ }).click();
}

export async function type(page) {
  await page.keyboard.type(`${(await longestWord(page)).toLowerCase()}\n`);
}
