// The example that lies over a first game's board gets out of the way as soon as the player begins.

function putAway(event: Event): void {
  const example = document.querySelector<HTMLDetailsElement>('#example[open]');
  const target = event.target as Element;
  if (!example || getComputedStyle(example).position !== 'absolute') return;
  const isPress = !(event instanceof KeyboardEvent);
  if (isPress ? !example.contains(target) : /^(\S|Escape)$/u.test(event.key)) example.open = false;
}

document.addEventListener('click', putAway);
document.addEventListener('keydown', putAway);

export {};
