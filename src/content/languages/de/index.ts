import { defineLanguage } from '../../language-pack.ts';

export const german = defineLanguage({
  code: 'de',
  name: 'Deutsch',
  locale: 'de',
  spelling: {
    own: 'ÄÖÜ',
    plain: '',
    standIns: { Ä: 'AE', Ö: 'OE', Ü: 'UE' },
    keyRows: ['QWERTZUIOP', 'ASDFGHJKLÖ', 'YXCVBNMÄÜ'],
    listsByFrequency: 'ENISRATDHULCGMOBWFKZPVÜÄÖJYXQ',
  },
});
