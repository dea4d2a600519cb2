import type { Row } from '../rules.ts';
import { clueIndex, encode, spaceOf, type Codes, type Position, type Space } from './space.ts';

export interface NumberedRow extends Row {
  /** From 1, as on the board. */
  number: number;
}

/** All that follows from a board. Rows that ruled nothing out are left out of it. */
export interface Knowledge extends Position {
  space: Space;
  telling: readonly NumberedRow[];
}

export function fitting(space: Space, codes: Codes, row: Row): Codes {
  const guess = encode(row.guess);
  const clue = clueIndex(row);
  return codes.filter((code) => space.clue(guess, code) === clue);
}

/** Returns the same object if the row tells nothing new. */
export function learn(known: Knowledge, row: Row, number: number): Knowledge {
  const { space, played, telling } = known;
  const codes = fitting(space, known.codes, row);
  if (codes.length === known.codes.length) return known;
  return {
    space,
    codes,
    played: [...played, encode(row.guess)],
    telling: [...telling, { ...row, number }],
  };
}

export function knowledgeFrom(digits: number, rows: readonly Row[]): Knowledge {
  const space = spaceOf(digits);
  const nothing: Knowledge = { space, codes: space.all, played: [], telling: [] };
  return rows.reduce((known, row, index) => learn(known, row, index + 1), nothing);
}
