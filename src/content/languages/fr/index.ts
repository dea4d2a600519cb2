import { defineLanguage } from '../../language-pack.ts';

export const french = defineLanguage({
  code: 'fr',
  name: 'Français',
  locale: 'fr',
  spelling: {
    own: '',
    plain: 'ÄÖÜ',
    keyRows: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'],
    listsByFrequency: 'EASINTRULODCPMVQFBGHJXYZWK',
  },
});
