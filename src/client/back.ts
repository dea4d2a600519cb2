// Lets Back close a sheet, by giving the sheet an entry in the history. This must be loaded before
// Turbo, which would otherwise hear of that Back first, and draw the page afresh.

let entry: { path: string; close: () => void } | undefined;

export function closeOnBack(close: () => void): void {
  if (!entry) history.pushState(history.state, '');
  entry = { path: location.pathname, close };
}

/** For a sheet that was closed in some other way, so that the next Back leaves the page. */
export function dropEntry(): void {
  if (entry?.path === location.pathname) history.back();
  else entry = undefined;
}

addEventListener('popstate', (event) => {
  if (entry?.path === location.pathname) event.stopImmediatePropagation();
  entry?.close();
  entry = undefined;
});
