export const preset = 'fleet';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The first two ships are placed by hand, and then all are shuffled. */
async function nextPlacing(page) {
  if ((await page.locator('#ps-home').count()) === 0) return null;
  const [placed] = await page.locator('#ps-home h2 small').textContent();
  return { 0: 'B2', 1: 'G4', 5: 'Ready' }[placed] ?? 'Shuffle';
}

/** A square beside a hit if there is one, and otherwise the next of every second square. */
async function nextShot(page) {
  const labels = await page
    .locator('#ps-fire button')
    .evaluateAll((buttons) => buttons.map((square) => square.ariaLabel));
  const squares = labels.map((label, index) => ({
    label,
    x: index % 10,
    y: Math.floor(index / 10),
  }));
  const hits = squares.filter(({ label }) => label.endsWith('hit'));
  const open = squares.filter(({ label }) => !label.includes(','));
  const besideHit = ({ x, y }) => hits.some((hit) => Math.hypot(hit.x - x, hit.y - y) === 1);
  return (open.find(besideHit) ?? open.find(({ x, y }) => (x + y) % 2) ?? open[0]).label;
}

const nextMove = async (page) => (await nextPlacing(page)) ?? nextShot(page);

export async function tap(page) {
  await button(page, await nextMove(page)).click();
}

export async function type(page) {
  await page.keyboard.type(`${await nextMove(page)}\n`);
}
