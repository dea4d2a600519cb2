// Small synthesised sounds and vibrations. A [data-sound-switch] turns both off, on this device.
import { all, onRender } from './page.ts';

/** Hertz at its start and at its end, then when it starts and how long it lasts, in milliseconds. */
type Note = [from: number, to: number, at: number, length: number];

interface Sound {
  wave: OscillatorType;
  notes: Note[];
  /** Milliseconds of vibration, and of rest between. */
  buzz?: number[];
}

const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, index * step, length]);

/** A wheel's clicks, which come further apart as it slows. */
const clicks = (length: number, slowing: number): Note[] =>
  Array.from({ length }, (_, n) => [900, 500, 35 * n + slowing * n * n, 25]);

const SOUNDS: Record<string, Sound | undefined> = {
  tap: { wave: 'sine', notes: [[520, 380, 0, 40]], buzz: [5] },
  drop: { wave: 'triangle', notes: tune(80, 50, 660, 590, 700), buzz: [10] },
  good: { wave: 'triangle', notes: tune(90, 160, 659, 880), buzz: [15] },
  miss: { wave: 'triangle', notes: [[220, 150, 0, 200]], buzz: [40] },
  spin: { wave: 'triangle', notes: clicks(12, 5) },
  whirl: { wave: 'triangle', notes: clicks(22, 3) },
  splash: { wave: 'sine', notes: [[700, 140, 0, 180]], buzz: [10] },
  hit: { wave: 'sawtooth', notes: [[170, 45, 0, 260]], buzz: [50] },
  crash: { wave: 'sawtooth', notes: [[260, 35, 0, 700]], buzz: [80, 40, 160] },
  win: { wave: 'triangle', notes: tune(110, 300, 523, 659, 784, 1047), buzz: [30, 60, 30, 60, 90] },
  lose: { wave: 'sine', notes: tune(190, 300, 392, 330, 262) },
};

const VOLUME = 0.12;
const STORED_AS = 'parlour-sound';

let audio: AudioContext | undefined;
let on = true;

/** A browser that blocks storage throws. The switch then lasts until the page is next loaded. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    return;
  }
}

export function playSound(name: string): void {
  const sound = SOUNDS[name];
  if (!on || !sound || !audio || document.hidden) return;
  if (sound.buzz && 'vibrate' in navigator) navigator.vibrate(sound.buzz);
  for (const [from, to, at, length] of sound.notes) {
    const start = audio.currentTime + at / 1000;
    const end = start + length / 1000;
    const tone = new OscillatorNode(audio, { type: sound.wave });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** A browser lets sound begin only as someone presses something. */
function wake(): void {
  if (!on || !document.querySelector('[data-sound-switch]')) return;
  audio ??= new AudioContext();
  void audio.resume();
}

function showSwitch(): void {
  withStorage((storage) => (on = storage.getItem(STORED_AS) !== 'off'));
  for (const button of all('[data-sound-switch]')) button.setAttribute('aria-pressed', String(on));
}

document.addEventListener('keydown', wake, { capture: true });
document.addEventListener('click', wake, { capture: true });
document.addEventListener('click', (event) => {
  if (!(event.target as Element).closest('[data-sound-switch]')) return;
  on = !on;
  withStorage((storage) => storage.setItem(STORED_AS, on ? 'on' : 'off'));
  showSwitch();
  wake();
  playSound('good');
});
addEventListener('storage', showSwitch);
onRender(showSwitch);
