import { defineLanguage } from '../../language-pack.ts';

export const spanish = defineLanguage({
  code: 'es',
  name: 'Español',
  locale: 'es',
  spelling: {
    own: 'Ñ',
    plain: 'ÄÖÜ',
    keyRows: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'],
  },
});
