// A finished race, drawn for a room. They have no ids, forms or links, so a page may show several.
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { inPack, template, type Part } from '../../web/page.ts';

type Piece = 'answer' | 'recap';

const racePart = template<{ kind: string; piece: Piece; content: Part }>('play/race');

function pieceOf(piece: Piece, { kind, race }: GameDefinition, view: unknown, pack: Pack): Part {
  if (!race) throw new Error(`${kind} cannot be raced`);
  const content = template(`games/${kind}/${piece}`)(race[piece](view, pack));
  return inPack(pack, racePart({ kind, piece, content }));
}

/** What there was to find. Give it the game that went furthest: Adagrams shows only hands that were dealt. */
export function answerOf(definition: GameDefinition, view: unknown, pack: Pack): Part {
  return pieceOf('answer', definition, view, pack);
}

/** How one game went. */
export function recapOf(definition: GameDefinition, view: unknown, pack: Pack): Part {
  return pieceOf('recap', definition, view, pack);
}
