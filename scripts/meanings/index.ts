// Remakes the English dictionary, and prints how much it covers. docs/words.md has the method.
import { writeFileSync } from 'node:fs';
import { english } from '../../src/content/english/index.ts';
import { packMeanings } from '../../src/content/english/meanings.ts';
import { chooseMeanings } from './choose.ts';
import { readLicence } from './wordnet.ts';

const FOLDER = 'src/content/english/dictionary';

const entries = chooseMeanings();
writeFileSync(`${FOLDER}/meanings.bin`, packMeanings(entries));
writeFileSync(`${FOLDER}/wordnet-licence.txt`, readLicence());

const defined = new Set(entries.map(([word]) => word));
const { answers, common, accepted } = english.words;
const inPhrases = english.phrases.flatMap(
  ({ text }) => text.toLowerCase().match(/[a-z]+(?:['’][a-z]+)*/g) ?? [],
);
for (const [name, list] of Object.entries({ answers, common, accepted, phrases: inPhrases })) {
  const words = [...new Set(list)];
  const covered = words.filter((word) => defined.has(word)).length;
  console.log(
    `${name}: ${covered} of ${words.length}, ${((100 * covered) / words.length).toFixed(1)}%`,
  );
}
