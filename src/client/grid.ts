// A [data-grid] of buttons is one stop for Tab, and arrow keys move within it as it is laid out.
import { all, onRender } from './page.ts';

const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const buttonsIn = (grid: Element): HTMLElement[] => all('button:enabled', grid);

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function neighbour(
  from: HTMLElement,
  grid: Element,
  [dx, dy]: [number, number],
): HTMLElement | undefined {
  const buttons = buttonsIn(grid);
  // Left and right follow the reading order, so that they reach every button.
  if (dy === 0) return buttons[buttons.indexOf(from) + dx];

  const [x, y] = centre(from);
  const ahead = buttons
    .map((button) => ({
      button,
      across: centre(button)[0] - x,
      along: (centre(button)[1] - y) * dy,
    }))
    .filter(({ along }) => along > from.offsetHeight / 2);
  ahead.sort((a, b) => Math.hypot(a.across, a.along) - Math.hypot(b.across, b.along));
  return ahead[0]?.button;
}

function setTabStops(): void {
  for (const grid of all('[data-grid]')) {
    const buttons = buttonsIn(grid);
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}

/** The button that had the focus last, if it was in a grid. */
let lastButton: HTMLElement | undefined;

document.addEventListener('keydown', (event) => {
  const focused = event.target as HTMLElement;
  // From a refusal, arrows carry on from the button that was refused.
  const target = (focused.matches('[role="alert"]') && lastButton) || focused;
  const grid = target.closest('[data-grid]');
  const direction = DIRECTIONS[event.key];
  if (!grid || !direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(target, grid, direction)?.focus();
});

document.addEventListener('focusin', (event) => {
  const target = event.target as HTMLElement;
  if (target.matches('[role="alert"]')) return;
  lastButton = target.closest('[data-grid]') ? target : undefined;
  if (lastButton) setTabStops();
});
onRender(setTabStops);
