import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** A call of `msg`. `english` or `names` is null unless it is written out. */
interface Call {
  source: string;
  english: string | null;
  names: string[] | null;
}

export function filesUnder(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension) && !file.includes('generated'))
    .map((file) => `${folder}/${file}`);
}

/** A template's code, without its markup and its comments. */
export function codeOf(template: string): string {
  const tags = template.matchAll(/<%(?!#)[-=_]?([^]*?)[-_]?%>/g);
  return Array.from(tags, ([, code]) => code).join('\n;');
}

function namesIn(args: ts.Expression | undefined): string[] | null {
  if (!args) return [];
  if (!ts.isObjectLiteralExpression(args)) return null;
  const names = args.properties.flatMap(({ name }) => name?.getText() ?? []);
  return names.length === args.properties.length ? names : null;
}

export function messagesIn(code: string): Call[] {
  const found: Call[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && node.expression.getText() === 'msg') {
      const [text, args] = node.arguments;
      found.push({
        source: node.getText(),
        english: text && ts.isStringLiteralLike(text) ? text.text : null,
        names: namesIn(args),
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return found;
}

/** Every message in the source and the templates. */
export function allMessages(): Call[] {
  const read = (file: string): string => readFileSync(file, 'utf8');
  return [
    ...filesUnder('src', '.ts').flatMap((file) => messagesIn(read(file))),
    ...filesUnder('views', '.ejs').flatMap((file) => messagesIn(codeOf(read(file)))),
  ];
}
