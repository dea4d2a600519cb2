export const preset = 'medium';

/** Worked out apart from the engine: the digits in common, and the digits in place. */
function compare(code, guess) {
  const left = [...code];
  const common = [...guess].filter(
    (digit) => left.includes(digit) && left.splice(left.indexOf(digit), 1),
  );
  return [common.length, [...guess].filter((digit, place) => code[place] === digit).length].join();
}

/** A code that fits every clue on the page. Playing such codes wins Medium within ten guesses. */
async function nextGuess(page) {
  const rows = (await page.locator('.mm-played').allTextContents()).map((text) => {
    const [, guess, numbers = 0, locations = 0] =
      /(\d{4})\s+(?:All incorrect|(\d) correct \D+(\d))/.exec(text);
    return { guess, clue: [numbers, locations].join() };
  });
  // 1237 is odd, so this visits all 4,096 codes, in an order that asks varied questions.
  const codes = Array.from({ length: 4096 }, (_, n) =>
    ((n * 1237 + 83) % 4096).toString(8).padStart(4, '0'),
  );
  return codes.find((code) => rows.every(({ guess, clue }) => compare(code, guess) === clue));
}

export async function tap(page) {
  let typed = '';
  for (const digit of await nextGuess(page)) {
    await page.getByRole('button', { name: digit, exact: true }).click();
    typed += digit;
    await page.locator(`[data-slot][data-value="${digit}"]:nth-child(${typed.length})`).waitFor();
  }
  await page.getByRole('button', { name: 'Guess', exact: true }).click();
}

export async function type(page) {
  await page.keyboard.type(`${await nextGuess(page)}\n`);
}
