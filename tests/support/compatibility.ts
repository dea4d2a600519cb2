// Finds what a built file uses that the oldest browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/build/browsers.ts';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');
const ts = require('typescript');

const BROWSERS = Object.entries({ ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari });
const isAtMost = (version, limit) => version.localeCompare(limit, 'en', { numeric: true }) <= 0;
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** A feature that MDN does not list is not lacking. `prefix` is one that the file also uses. */
function isLacking(feature, prefix) {
  const support = feature?.__compat?.support;
  const works = (statement, oldest) =>
    statement.version_added &&
    isAtMost(statement.version_added.replace('≤', ''), oldest) &&
    !(statement.version_removed && isAtMost(statement.version_removed, oldest)) &&
    !statement.partial_implementation &&
    !statement.flags &&
    !statement.alternative_name &&
    [undefined, prefix].includes(statement.prefix);
  return (
    support !== undefined &&
    BROWSERS.some(([name, oldest]) => ![support[name]].flat().some((one) => works(one, oldest)))
  );
}

/** Of pairs of a name and a feature, the names of those that are lacking. */
const lacking = (pairs) => pairs.filter(([, feature]) => isLacking(feature)).map(([name]) => name);

/** What MDN files under a description, and not under the word that is written. */
const SYNTAX = {
  value: [
    ['container units', /\dcq(?:[whib]|min|max)\b/, css.types.length.container_query_length_units],
    [
      'viewport units',
      /\d[sld]v(?:[whib]|min|max)\b/,
      css.types.length.viewport_percentage_units_small,
    ],
    ['alternative text', /^content:.*\/ *""/, css.properties.content.alt_text],
    [
      'relative colours',
      /(?:rgb|hsl|hwb|lab|lch|color)\(from /,
      css.types.color.rgb.relative_syntax,
    ],
  ],
  prelude: [
    ['nesting', /&/, css.selectors.nesting],
    [':nth-child(of)', /:nth-[^)]* of /, css.selectors['nth-child'].of_syntax],
    ['media ranges', /^@media.*[<>=]/, css['at-rules'].media.range_syntax],
  ],
};
const syntaxIn = (text, kind) =>
  SYNTAX[kind].flatMap(([name, pattern, feature]) => (pattern.test(text) ? [[name, feature]] : []));

function lackingInDeclaration(declaration, earlier = []) {
  const [, property, value] = /^([^:]+):(.*)$/s.exec(declaration);
  const prefix = earlier.some((one) => one.startsWith(`-webkit-${property}:`)) && '-webkit-';
  const { types, properties } = css;
  if (isLacking(properties[property], prefix)) return [property];
  return lacking([
    ...matches(prefix ? '' : value, /([a-z][\w-]*)/g).map((word) => [
      `${property}: ${word}`,
      properties[property]?.[word],
    ]),
    ...matches(value, /([\w-]+)\(/g).map((name) => [
      `${name}()`,
      types[name] ??
        types.color[name] ??
        types.image[name] ??
        types['easing-function'][`${name}-function`],
    ]),
    ...matches(value, /\d([a-z]+)\b/g).map((unit) => [unit, types.length[unit]]),
    ...syntaxIn(declaration, 'value'),
  ]);
}

function lackingInPrelude(prelude) {
  const [, atRule] = /^@([\w-]+)/.exec(prelude) ?? [];
  const rule = css['at-rules'][atRule];
  return lacking([
    [`@${atRule}`, rule],
    ...(atRule
      ? matches(prelude, /\(([\w-]+)/g).map((name) => [`@${atRule} ${name}`, rule?.[name]])
      : matches(prelude, /:([\w-]+)/g).map((name) => [`:${name}`, css.selectors[name]])),
    ...syntaxIn(prelude, 'prelude'),
  ]);
}

/** What an `@supports` rule asks for, and so may use. */
function askedFor(prelude) {
  const [, isSelector, test] = /^@supports (selector)?\((.*)\)$/.exec(prelude) ?? [];
  if (!test) return [];
  return isSelector ? lackingInPrelude(test) : lackingInDeclaration(test);
}

/** Reads minified CSS. A feature is let through inside its own `@supports`, or after a fallback. */
export function lackingInStyles(source) {
  const found = [];
  const blocks = [{ allowed: [], declarations: [] }];
  for (const [, text, end] of source.replace(/"[^"]*"/g, '""').matchAll(/([^{};]*)([{};])/g)) {
    const { allowed, declarations, inRule } = blocks.at(-1);
    const report = (names) => found.push(...names.filter((name) => !allowed.includes(name)));
    if (end === '{') {
      report([...lackingInPrelude(text), ...(inRule ? ['nesting'] : [])]);
      blocks.push({
        allowed: [...allowed, ...askedFor(text)],
        declarations: [],
        inRule: !text.startsWith('@'),
      });
    } else if (text.includes(':')) {
      // A value with a variable in it is accepted unread, and so overrules its fallback.
      const property = text.slice(0, text.indexOf(':') + 1);
      const hasFallback =
        !text.includes('--') && declarations.some((one) => one.startsWith(property));
      if (!hasFallback) report(lackingInDeclaration(text, declarations));
      declarations.push(text);
    }
    if (end === '}') blocks.pop();
  }
  return [...new Set(found)].sort();
}

const globals = { ...api.Window, ...api, ...javascript.builtins };

/** Every interface's and built-in's members, by name. */
const members = new Map();
for (const owner of [...Object.values(globals), ...Object.values(javascript.builtins.Intl)]) {
  for (const [name, feature] of Object.entries(owner))
    members.set(name, [...(members.get(name) ?? []), feature]);
}

/**
 * A bundle has no types, so a member is known by its name alone, unless it is read straight from a
 * global. It is reported if nothing of that name is supported, and the bundle defines no such thing.
 */
export function lackingInScript(source) {
  const [found, used, defined] = [new Set(), new Set(), new Set()];
  function visit(node) {
    const { parent, text } = node;
    if (ts.isIdentifier(node) && parent.name !== node) {
      if (Object.hasOwn(globals, text) && isLacking(globals[text])) found.add(text);
    } else if (ts.isIdentifier(node) && ts.isPropertyAccessExpression(parent)) {
      const owner = globals[parent.expression.text];
      const member = owner?.[`${text}_static`] ?? owner?.[text];
      const { left, operatorToken } = parent.parent;
      if (left === parent && operatorToken.kind === ts.SyntaxKind.EqualsToken) defined.add(text);
      else if (isLacking(member)) found.add(`${parent.expression.text}.${text}`);
      else if (!member) used.add(text);
    } else if (ts.isIdentifier(node)) {
      defined.add(text);
    } else if (ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node)) {
      if (/\(\?<[=!]/.test(text)) found.add('lookbehind');
      if (text.includes(':has(')) found.add(':has');
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('app.js', source, ts.ScriptTarget.Latest, true));
  for (const name of used) {
    if (!defined.has(name) && members.get(name)?.every((feature) => isLacking(feature)))
      found.add(name);
  }
  return [...found].sort();
}
