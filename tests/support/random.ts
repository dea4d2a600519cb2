import { chanceFrom } from '../../src/engine/chance.ts';

export function randomFor(label) {
  return chanceFrom('tests')(String(label));
}
