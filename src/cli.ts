#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { commands } from './commands/index.ts';
import { OperatorError } from './operator-error.ts';
import { packagePath } from './paths.ts';
import { loadConfig } from './settings/load.ts';
import { version } from './version.ts';

function help(): string {
  const rows = Object.entries(commands).map(([name, { operands, summary }]) => ({
    usage: [name, ...operands].join(' '),
    summary,
  }));
  const width = Math.max(...rows.map(({ usage }) => usage.length));
  const lines = rows.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`);
  return [
    'Usage: parlour [command]',
    '',
    ...lines,
    '  --help, --version',
    '',
    'Settings come from the environment, or from .env in the current folder.',
    `${packagePath('.env.example')} explains each one.`,
  ].join('\n');
}

async function main(args: string[]): Promise<void> {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean' } },
    // An unknown flag is refused below, in our own words.
    strict: false,
    tokens: true,
  });
  if (values.help) return console.log(help());
  if (values.version) return console.log(version());
  const flag = tokens.find((token) => token.kind === 'option');
  if (flag) throw new OperatorError(`There is no flag ${flag.rawName}. Try: parlour --help`);

  const [name = 'serve', ...operands] = positionals;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new OperatorError(`There is no command "${name}". Try: parlour --help`);
  if (operands.length !== command.operands.length) {
    throw new OperatorError(`Usage: ${['parlour', name, ...command.operands].join(' ')}`);
  }

  const config = loadConfig();
  for (const warning of config.warnings) console.error(`parlour: ${warning}`);
  await command.run(config, ...operands);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`parlour: ${error.message}`);
  process.exit(1);
}
