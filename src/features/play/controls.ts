// The move that a player is putting together, and the forms that take it.
import type { Request } from 'express';
import { LONGEST_MOVE } from '../../core/play/play.ts';
import type { Draft } from '../../engine/definition.ts';
import type { Message } from '../../engine/message.ts';
import { foldDigits, tidy } from '../../engine/text.ts';
import { localUrl } from '../../web/render.ts';
import { queryField } from '../../web/request.ts';
import { notesOf } from './notes.ts';
import type { Controls } from './parts.ts';

const isShown = (character: string): boolean => /[\p{L}\p{Nd}]/u.test(character);

/** With JavaScript off, the keys that build up a move ask for the page again with it in the query. */
export function typedIn(req: Request): string {
  const typed = [...(queryField(req, 'move') + queryField(req, 'add'))].slice(0, LONGEST_MOVE);
  const taken = Number(queryField(req, 'take'));
  // A board shows only the letters and digits, and `take` counts those, from 1.
  if (taken)
    return typed
      .filter(isShown)
      .filter((_, index) => index + 1 !== taken)
      .join('');
  return (queryField(req, 'erase') ? typed.slice(0, -1) : typed).join('');
}

export function controlsAt(
  req: Request,
  { id, turn }: { id: string; turn: number },
  { typed = '', error }: { typed?: string; error?: Message },
): Controls {
  const address = localUrl(req, `/games/${id}`);
  return {
    action: `${address}/moves`,
    turn,
    typed,
    error: error ?? null,
    draftKey: `form="typed" formmethod="get" formaction="${address}"`,
  };
}

export function draftOf(req: Request, { typed }: Controls): Draft {
  const characters =
    foldDigits(tidy(typed))
      .toUpperCase()
      .match(/[\p{L}\d]/gu) ?? [];
  return { characters, query: req.query as Draft['query'], notes: notesOf(req) };
}
