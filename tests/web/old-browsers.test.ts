import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { OLDEST_BROWSERS } from '../../scripts/build/browsers.ts';
import { lackingInScript, lackingInStyles } from '../support/compatibility.ts';

const manifest = JSON.parse(readFileSync('dist/assets.json', 'utf8'));
const built = (name) => readFileSync(`dist/assets/${manifest[name]}`, 'utf8');

/** What an old browser may ignore, and what it then does. */
const HARMLESS_STYLES = {
  '-webkit-tap-highlight-color': 'Lacks it only on a Mac, which draws no highlight',
  ':-moz-progress-bar': 'Only Firefox has it, and the others have a rule of their own',
  ':marker': 'Takes only a colour and a size, and only a colour is set',
  'accent-color': 'May not adjust a tick’s contrast',
  outline: 'Draws it with square corners',
  'align-content: end': 'Lacks it in flex boxes only, and these are grids',
  'align-content: start': 'Lacks it in flex boxes only, and these are grids',
  'place-items: start': 'Lacks it in flex boxes only, and these are grids',
  'container-type': 'Estimates sizes from --board-room',
  'cursor: crosshair': 'iOS has no cursor',
  'cursor: default': 'iOS has no cursor',
  'cursor: grab': 'iOS has no cursor',
  'cursor: pointer': 'iOS has no cursor',
  'field-sizing': 'Goes by the rows attribute',
  'font-family: ui-monospace': 'Takes the next typeface in the list',
  'forced-color-adjust': 'Safari never forces colours',
  resize: 'iOS shows no handle',
  'scrollbar-color': 'Draws its usual scroll bar',
  'scrollbar-width': 'Draws its usual scroll bar',
};
const HARMLESS_SCRIPT = {
  exitFullscreen: 'Without fullscreenEnabled, its button is hidden',
  fullscreenElement: 'Without fullscreenEnabled, its button is hidden',
  fullscreenEnabled: 'Safari reads it as undefined, and hides the button',
  requestFullscreen: 'Without fullscreenEnabled, its button is hidden',
  wakeLock: 'Is checked for first, and the display may then sleep',
  isComposing: 'Safari leaves it false for the key that ends a composition',
  share: 'Chrome lacks it on some desktops, and copies the text',
  startViewTransition: 'Turbo checks for it first',
  vibrate: 'Safari lacks it, and only plays the sound',
};

test('the style sheet needs nothing that the oldest browsers lack', () => {
  expect(lackingInStyles(built('app.css'))).toEqual(Object.keys(HARMLESS_STYLES).sort());
});

test('the script calls nothing that the oldest browsers lack', () => {
  expect(lackingInScript(built('app.js'))).toEqual(Object.keys(HARMLESS_SCRIPT).sort());
});

test('the script has no syntax left to lower', async () => {
  const target = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(''));
  const [old, newest] = await Promise.all(
    [target, 'esnext'].map((to) => transform(built('app.js'), { target: to })),
  );
  expect(old.code === newest.code).toBe(true);
});

test.each([
  ['a{--ink:light-dark(red,tan)}', 'light-dark()'],
  ['a{color:red;color:color-mix(in srgb,var(--ink),red)}', 'color-mix()'],
  ['a:has(b){color:red}', ':has'],
  ['@supports not selector(:has(a)){a:has(b){color:red}}', ':has'],
  ['@supports selector(:has(a)){a:has(b){width:1cqi}}', 'container units'],
  ['@container (min-width:1px){a{color:red}}', '@container'],
  ['a{height:100dvh}', 'viewport units'],
  ['a{scale:2}', 'scale'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['a{mask:none}', 'mask'],
  ['a{b{color:red}}', 'nesting'],
  ['@media (width>=1px){a{color:red}}', 'media ranges'],
])('%s is found out', (source, feature) => {
  expect(lackingInStyles(source)).toEqual([feature]);
});

test.each([
  ['a.toSorted()', 'toSorted'],
  ['a.requestSubmit()', 'requestSubmit'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['new RegExp("(?<=a)b")', 'lookbehind'],
])('%s is found out', (source, feature) => {
  expect(lackingInScript(source)).toEqual([feature]);
});
