import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export function filesUnder(folder, extension) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(extension) && !file.includes('generated'))
    .map((file) => `${folder}/${file}`);
}

/** A template's code, without its markup and its comments. */
export function codeOf(template) {
  const tags = template.matchAll(/<%(?!#)[-=_]?([^]*?)[-_]?%>/g);
  return Array.from(tags, ([, code]) => code).join('\n;');
}

/** Every call of `msg` in some code. `english` or `names` is null unless it is written out. */
export function messagesIn(code) {
  const found = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'msg') {
      const [text, args] = node.arguments;
      const properties = args ? args.properties : [];
      found.push({
        source: node.getText(),
        english: ts.isStringLiteralLike(text) ? text.text : null,
        names: properties?.every(({ name }) => name)
          ? properties.map(({ name }) => name.text)
          : null,
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return found;
}

/** Every message in the source and the templates. */
export function allMessages() {
  const read = (file) => readFileSync(file, 'utf8');
  return [
    ...filesUnder('src', '.ts').flatMap((file) => messagesIn(read(file))),
    ...filesUnder('views', '.ejs').flatMap((file) => messagesIn(codeOf(read(file)))),
  ];
}
