// A refusal comes into view and takes the focus. With JavaScript off, `autofocus` sees to that. Turbo
// ignores it when it morphs a page, and otherwise scrolls to the top afterwards.

let refused = false;

function show(): void {
  const main = document.querySelector('main');
  const reason = main?.querySelector<HTMLElement>(
    '[role="alert"]:not(:empty, [hidden]), .empty h1',
  );
  if (!main || !reason) return;
  const field = main.querySelector<HTMLElement>('[aria-invalid="true"]');
  // In the move field, a board's keys would no longer play, and a phone's keyboard would hide them.
  const suitsField = field && (field.id !== 'move' || field === document.activeElement);
  if (!suitsField) reason.tabIndex = -1;
  (suitsField ? field : reason).focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'nearest' });
  reason.scrollIntoView({ block: 'nearest' });
}

document.addEventListener('turbo:before-fetch-response', (event) => {
  refused = event.detail.fetchResponse.statusCode >= 400 && !event.defaultPrevented;
});

document.addEventListener('turbo:render', () => {
  // By the next frame Turbo has done its own scrolling, and nothing has been painted yet.
  if (refused) requestAnimationFrame(show);
  refused = false;
});

export {};
