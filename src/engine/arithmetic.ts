export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Rounded to one decimal place, as a figure in a sentence is. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
