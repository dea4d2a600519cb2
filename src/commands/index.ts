import type { Config } from '../config.ts';

interface Command {
  operands: string[];
  summary: string;
  run(config: Config, ...operands: string[]): Promise<void>;
}

/** Each is loaded when it is run, so that `--help` and a wrong setting answer at once. */
export const commands: Record<string, Command> = {
  serve: {
    operands: [],
    summary: 'Serve the site. This is the default.',
    run: async (config) => (await import('./serve.ts')).serve(config),
  },
  backup: {
    operands: ['FILE'],
    summary: 'Copy the SQLite database to a new file. Safe while serving.',
    run: async (config, file = '') => (await import('./backup.ts')).backup(config, file),
  },
  restore: {
    operands: ['FILE'],
    summary: 'Replace the SQLite database with a backup, and keep the old one aside.',
    run: async (config, file = '') => (await import('./restore.ts')).restore(config, file),
  },
  'make-admin': {
    operands: ['EMAIL'],
    summary: 'Make an account an admin.',
    run: async (config, email = '') => (await import('./users.ts')).makeAdminOf(config, email),
  },
  'reset-password': {
    operands: ['EMAIL'],
    summary: 'Print a single-use link for choosing a new password.',
    run: async (config, email = '') => (await import('./users.ts')).resetPassword(config, email),
  },
  'clear-second-step': {
    operands: ['EMAIL'],
    summary: 'Let an account log in without its authenticator app.',
    run: async (config, email = '') => (await import('./users.ts')).clearStepOf(config, email),
  },
  'delete-user': {
    operands: ['EMAIL'],
    summary: 'Delete an account, its games and clubs it alone leads.',
    run: async (config, email = '') => (await import('./users.ts')).deleteUser(config, email),
  },
};
