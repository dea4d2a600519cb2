/** Calls back now, and whenever Turbo has drawn a page or changed this one in place. */
export function onRender(callback: () => void): void {
  document.addEventListener('turbo:render', callback);
  callback();
}

export function all<T extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): T[] {
  return Array.from(root.querySelectorAll<T>(selector));
}
