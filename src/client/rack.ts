// A [data-rack] of lettered tiles, each a button that adds to the draft. A tile is spent while the
// draft uses it, slots show its points, and [data-worth] shows their sum.
import { onDraft } from './draft.ts';
import { all } from './page.ts';

type Tile = HTMLButtonElement;

const rackTiles = (): Tile[] => all<Tile>('[data-rack] button');

/** The tiles in the draft, oldest first, so that of two Es the one that was tapped is spent. */
let chosen: Tile[] = [];

/** The tile for each letter, where the rack has one left. */
function tilesFor(letters: string[]): (Tile | undefined)[] {
  const free = new Set([...chosen.filter((tile) => tile.isConnected), ...rackTiles()]);
  return letters.map((letter) => {
    const tile = [...free].find(({ value }) => value === letter);
    if (tile) free.delete(tile);
    return tile;
  });
}

function showWorth(tiles: (Tile | undefined)[]): void {
  let worth = 0;
  all('[data-slot]').forEach((slot, index) => {
    const points = tiles[index]?.dataset.points;
    slot.dataset.points = points ?? '';
    if (points) worth += Number(points) + Number(slot.dataset.bonus ?? 0);
  });
  const text = worth === 0 || tiles.includes(undefined) ? '' : String(worth);
  for (const total of all('[data-worth]')) total.textContent = text;
}

function shuffle(): void {
  const order = rackTiles().map((tile) => ({ tile, place: Math.random() }));
  order.sort((a, b) => a.place - b.place);
  document.querySelector('[data-rack]')?.append(...order.map(({ tile }) => tile));
}

onDraft((letters) => {
  if (rackTiles().length === 0) return;
  const tiles = tilesFor(letters);
  chosen = tiles.filter((tile) => tile !== undefined);
  for (const tile of rackTiles()) {
    const spent = chosen.includes(tile);
    tile.setAttribute('aria-disabled', String(spent));
    tile.name = spent ? '' : 'add';
  }
  showWorth(tiles);
});

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest('button');
  if (button?.matches('[data-rack] [name="add"]')) chosen.push(button);
  else if (button?.matches('[data-shuffle]')) shuffle();
});

// The order of the tiles is the player's, of which the server knows nothing. A new hand has a new id.
document.addEventListener('turbo:before-morph-element', (event) => {
  const rack = event.target as Element;
  if (rack.matches('[data-rack]') && rack.id === event.detail.newElement?.id)
    event.preventDefault();
});
