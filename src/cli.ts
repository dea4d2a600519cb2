#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { commands } from './commands/index.ts';
import { OperatorError, readConfig } from './config.ts';
import { packagePath } from './paths.ts';

function help(): string {
  const lines = Object.entries(commands).map(
    ([name, { operands, summary }]) => `  ${[name, ...operands].join(' ').padEnd(22)}${summary}`,
  );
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

function version(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string })
    .version;
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(help());
  if (args.includes('--version')) return console.log(version());

  const [name = 'serve', ...operands] = args;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new OperatorError(`There is no command "${name}". Try: parlour --help`);
  if (operands.length !== command.operands.length) {
    throw new OperatorError(`Usage: ${['parlour', name, ...command.operands].join(' ')}`);
  }

  if (existsSync('.env')) process.loadEnvFile();
  await command.run(readConfig(process.env), ...operands);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`parlour: ${error.message}`);
  process.exit(1);
}
