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

/** The script has no words of its own. The server words them, in an element's data-say-… attributes. */
export function say(element: Element | null, what: string): string {
  return element?.getAttribute(`data-say-${what}`) ?? '';
}
