import { expect, test } from '@playwright/test';
import { searchable, secretsKeptFrom } from './support/secrets.ts';

const [phrase] = secretsKeptFrom.wheel({ phrase: "IT'S A DEAL" }, 0);

for (const [where, html] of Object.entries({
  'in text': '<p>It&#39;s a deal</p>',
  'in an attribute': '<p data-answer="IT&#39;S A DEAL"></p>',
  'in a comment': "<!-- it's a deal -->",
  'tile by tile': [...'ITSADEAL'].map((letter) => `<b class="tile">${letter}</b>`).join('\n'),
})) {
  test(`the search for secrets finds one that is planted ${where}`, () => {
    expect(searchable(html)).toMatch(phrase);
  });
}
