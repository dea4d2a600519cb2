// This file, and all that loads with it, keeps to the syntax of Node 12, so that it can say no.
import { readFileSync } from 'node:fs';

/** @param {string} version @returns {number[]} */
const numbersIn = (version) => version.replace('^', '').split('.').map(Number);

/** Exits with one line on a Node that `engines` does not name, unless it is newer than them all. */
export function checkNodeVersion() {
  const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  const supported = engines.node.split(' || ').map(numbersIn);
  const [major, minor] = numbersIn(process.versions.node);
  if (supported.some(([line, first = 0]) => major === line && minor >= first)) return;

  const names = supported.map(([line, first]) => (first ? `${line}.${first}+` : line));
  const choices = `${names.slice(0, -1).join(', ')} or ${names[names.length - 1]}`;
  const advice = `parlour: Node ${process.versions.node} is not supported. Use Node ${choices}.`;
  if (supported.every(([line]) => major > line)) {
    console.error(`${advice} Carrying on, but on this one SQLite's driver must be compiled.`);
  } else {
    console.error(advice);
    process.exit(1);
  }
}
