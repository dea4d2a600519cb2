// Loaded into a server process ahead of Parlour, which has no setting that could fix its seeds.
// Its 256-bit secrets, the seeds among them, then follow from FIXED_SECRETS. Ids stay random.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { randomBytes } = crypto;
let made = 0;

crypto.randomBytes = (size, ...rest) =>
  size === 32 && rest.length === 0
    ? crypto.createHash('sha256').update(`${process.env.FIXED_SECRETS} ${made++}`).digest()
    : randomBytes(size, ...rest);
syncBuiltinESMExports();
