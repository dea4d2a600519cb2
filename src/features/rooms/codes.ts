// The short code that opens a room's door.
import { randomCode } from '../cards/index.ts';

const LENGTH = 5;

export function newRoomCode(): string {
  return randomCode(LENGTH);
}
