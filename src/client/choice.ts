// A [data-choice] holds the value of the radio button that is checked inside it, for browsers whose
// style sheets have no :has().
import { all, onRender } from './page.ts';

function mirror(): void {
  for (const holder of all('[data-choice]'))
    holder.dataset.choice = holder.querySelector<HTMLInputElement>(':checked')?.value ?? '';
}

document.addEventListener('change', mirror);
onRender(mirror);
