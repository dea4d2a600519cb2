// A [data-rack] of lettered tiles, each a button that adds to the draft. A tile is spent while the
// draft uses it. It then lies in the [data-tray], as a button that takes it back, and [data-worth]
// shows what the tray would score. The rack's value lists the accented letters that need a tile of their own.
import { draft, onDraft, setDraft } from './draft.ts';
import { withoutAccents } from './letters.ts';
import { all, onStep } from './page.ts';
import { playSound } from './sound.ts';

type Tile = HTMLButtonElement;

const rackTiles = (): Tile[] => all<Tile>('[data-rack] button');

/** The tiles in the draft, oldest first, so that of two Es the one that was tapped is spent. */
let chosen: (Tile | undefined)[] = [];
let laid: string[] = [];
/** Sending empties the draft, but the word lies in the tray until it is answered. */
let sending = false;

/** The tile for each letter, where the rack has one left. */
function tilesFor(letters: string[]): (Tile | undefined)[] {
  const free = new Set([...chosen.filter((tile) => tile?.isConnected), ...rackTiles()]);
  const ownLetters = document.querySelector<HTMLElement>('[data-rack]')?.dataset.rack ?? '';
  return letters.map((letter) => {
    const wanted = ownLetters.includes(letter) ? letter : withoutAccents(letter);
    const tile = [...free].find((each) => each?.value === wanted);
    if (tile) free.delete(tile);
    return tile;
  });
}

function showTray(): void {
  let worth = 0;
  all<Tile>('[data-tray] button').forEach((place, index) => {
    const points = chosen[index]?.dataset.points ?? '';
    for (const slot of all('[data-slot]', place)) slot.textContent = laid[index] ?? '';
    place.dataset.points = points;
    place.disabled = index >= laid.length;
    if (points) worth += Number(points) + Number(place.parentElement?.dataset.bonus ?? 0);
  });
  const text = worth === 0 || chosen.includes(undefined) ? '' : String(worth);
  for (const total of all('[data-worth]')) total.textContent = text;
}

function takeBack(place: Tile): void {
  if (draft() === '') return;
  const index = Number(place.value) - 1;
  // The last place is about to be disabled, and would keep the keys from the board.
  if (place === document.activeElement && index === laid.length - 1)
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
  chosen.splice(index, 1);
  setDraft(laid.filter((_, each) => each !== index).join(''));
  playSound('tap');
}

function shuffle(): void {
  const rack = document.querySelector('[data-rack]');
  const order = rackTiles()
    .map((tile) => ({ tile, x: tile.offsetLeft, y: tile.offsetTop, place: Math.random() }))
    .sort((a, b) => a.place - b.place);
  // Or the tiles would be dealt in again.
  rack?.removeAttribute('data-fresh');
  rack?.append(...order.map(({ tile }) => tile));
  playSound('drop');
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const { tile, x, y } of order) {
    const from = `translate(${x - tile.offsetLeft}px, ${y - tile.offsetTop}px)`;
    tile.animate({ transform: [from, 'none'] }, { duration: 220, easing: 'ease-out' });
  }
}

onDraft((letters) => {
  if (rackTiles().length === 0) return;
  if (letters.length > 0) sending = false;
  if (!sending) laid = letters;
  chosen = tilesFor(laid);
  for (const tile of rackTiles()) {
    const spent = chosen.includes(tile);
    tile.setAttribute('aria-disabled', String(spent));
    tile.name = spent ? '' : 'add';
  }
  showTray();
});

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest('button');
  if (button?.matches('[data-rack] [name="add"]')) chosen.push(button);
  else if (button?.matches('[data-tray] button')) takeBack(button);
  else if (button?.matches('[data-shuffle]')) shuffle();
});

// On the window, to come before the draft is emptied.
addEventListener(
  'submit',
  ({ target, submitter }) => {
    const tray = document.querySelector<HTMLElement>('[data-tray]');
    if (!tray || !(target as Element).matches('#typed') || submitter?.matches('[formmethod]'))
      return;
    sending = true;
    // So that a second refusal is a new moment too.
    for (const mark of ['data-moment', 'data-fresh']) tray.parentElement?.removeAttribute(mark);
  },
  { capture: true },
);

onStep('before-render', () => (sending = false));

// Where the tiles lie is the player's, of which the server knows nothing. A new hand has new ids.
document.addEventListener('turbo:before-morph-element', (event) => {
  const holder = event.target as Element;
  if (holder.matches('[data-rack], [data-tray]') && holder.id === event.detail.newElement?.id)
    event.preventDefault();
});
