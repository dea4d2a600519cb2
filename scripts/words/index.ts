// Remakes the lists of the English pack's second edition. docs/words.md has the method.
import { writeFileSync } from 'node:fs';
import { selectWords } from './select.ts';

for (const [name, words] of Object.entries(selectWords())) {
  const lines = words.join(' ').replace(/(.{1,100})(?: |$)/g, '$1\n');
  writeFileSync(
    `src/content/english/second-edition/lists/${name}.ts`,
    `// Made by \`npm run words\`. docs/credits.md names the sources.\nexport const ${name}: string = \`\n${lines}\`;\n`,
  );
  console.log(`${name}: ${words.length.toLocaleString('en')}`);
}
