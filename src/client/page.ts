import { morphElements } from '@hotwired/turbo';

/** The steps by which Turbo draws a page. `drawStream` takes the same. */
type Step = 'before-render' | 'morph' | 'render' | 'load';

const streams = new EventTarget();

export function onStep(step: Step, callback: () => void): void {
  document.addEventListener(`turbo:${step}`, callback);
  streams.addEventListener(step, callback);
}

function takeSteps(...steps: Step[]): void {
  for (const step of steps) streams.dispatchEvent(new Event(step));
}

/** Draws the answer to a move: a stream's template, which holds the page's new <main>. */
export function drawStream(template: HTMLTemplateElement): void {
  const [main, next] = [document.querySelector('main'), template.content.querySelector('main')];
  if (!main || !next) return location.reload();
  takeSteps('before-render');
  document.title = template.parentElement?.dataset.title ?? document.title;
  morphElements(main, document.importNode(next, true));
  takeSteps('morph', 'render', 'load');
}

/** Calls back now, and whenever a page has been drawn or changed in place. */
export function onRender(callback: () => void): void {
  onStep('render', callback);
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
