// The short code that opens a room's door.
import { codeOfLength } from '../cards/index.ts';

const LENGTH = 5;

export function newRoomCode(): string {
  return codeOfLength(LENGTH);
}
