import type { Pack } from '../../../engine/pack.ts';

/** All of a pack that the coach and the computers may use. It leaves out the phrases. */
export type Vocabulary = Pick<Pack, 'alphabet' | 'words' | 'grades' | 'grammar'>;
