// The meaning of any word that can be played. `web/word-links.ts` makes the links to it.
import type { Feature } from '../../web/feature.ts';
import { wordRoutes } from './routes.ts';

export const words = (): Feature => ({ routes: wordRoutes() });
