export function newRoomCode(): string {
  throw new Error('to do');
}
