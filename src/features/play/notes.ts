// A player's notes on a board, such as the digits that they have crossed out. They are no part of the
// game, so they stay in the browser, in a cookie that it sends only to that game's addresses. That
// way they outlast a move, a hint and a refresh, with or without `src/client/notes.ts`.
import type { Request, Response } from 'express';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { cookieOptions } from '../../web/middleware/sessions.ts';
import { localUrl } from '../../web/render.ts';

const COOKIE = 'notes';
const COOKIE_MS = 30 * 86_400_000;

const wellFormed = (notes: unknown): string | undefined =>
  typeof notes === 'string' && /^[A-Z\d]{0,40}$/.test(notes) ? notes : undefined;

const storedIn = (req: Request): unknown => (req.cookies as Record<string, unknown>)[COOKIE];

/** With JavaScript off, a key that changes the notes asks for the page again with them in the query. */
export function notesOf(req: Request): string {
  return wellFormed(req.query.notes) ?? wellFormed(storedIn(req)) ?? '';
}

/** A finished game's notes are dropped, because a browser keeps only so many cookies for a site. */
export function keepNotes(res: Response, { id, status }: Pick<VisibleGame, 'id' | 'status'>): void {
  const { req } = res;
  const notes = status === 'playing' ? notesOf(req) : '';
  if (notes === (storedIn(req) ?? '')) return;
  const options = { ...cookieOptions(req), path: localUrl(req, `/games/${id}`), httpOnly: false };
  if (notes) res.cookie(COOKIE, notes, { ...options, maxAge: COOKIE_MS });
  else res.clearCookie(COOKIE, options);
}
