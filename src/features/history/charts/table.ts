import type { Message } from '../../../engine/message.ts';
import { template, type Part } from '../../../web/page.ts';

export interface Sample {
  label: Message | string;
  value: number;
}

/** What a chart is called, and the headings of its two columns as a table. */
export interface Headings {
  caption: Message;
  labels: Message;
  values: Message;
}

const table = template<Headings & { samples: Sample[] }>('history/charts/table');

/** A chart's figures as text. */
export function tableOf(headings: Headings, samples: Sample[]): Part {
  return table({ ...headings, samples });
}
