// A browser knows its half-done login by a cookie, one for each purpose.
import type { Request, Response } from 'express';
import {
  HANDSHAKE_MS,
  loadHandshake,
  storeHandshake,
  type Handshake,
  type Transaction,
} from '../core/identity/handshakes.ts';
import { cookieOptions } from './middleware/sessions.ts';

const cookieFor = (purpose: string): string => `parlour-${purpose}`;

export async function beginHandshake(
  res: Response,
  purpose: string,
  data: object,
  userId: string | null = null,
  tx?: Transaction,
): Promise<void> {
  const token = await storeHandshake(res.req.app.locals.core, purpose, data, userId, tx);
  res.cookie(cookieFor(purpose), token, {
    ...cookieOptions(res.req),
    signed: true,
    maxAge: HANDSHAKE_MS,
  });
}

export async function findHandshake<Data>(
  req: Request,
  purpose: string,
): Promise<Handshake<Data> | null> {
  const token = (req.signedCookies as Record<string, unknown>)[cookieFor(purpose)];
  return typeof token === 'string' ? loadHandshake(req.app.locals.core, purpose, token) : null;
}
