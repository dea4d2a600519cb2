import { defineLanguage } from '../../language-pack.ts';

export const french = defineLanguage({
  code: 'fr',
  name: 'Français',
  locale: 'fr',
  spelling: {
    own: '',
    vowels: 'AEIOUY',
    plain: 'ÄÖÜ',
    keyRows: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'],
    listsByFrequency: 'EASINTRULODCPMVQFBGHJXYZWK',
  },
});
