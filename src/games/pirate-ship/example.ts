import type { Pack } from '../../engine/pack.ts';
import { msg, type Message } from '../../engine/message.ts';
import { reportShots } from './fleet.ts';
import { legendOf, type Legend } from './legend.ts';
import { pictureOf, type Picture } from './picture.ts';
import { presets } from './rules.ts';
import type { Ship } from './types.ts';

/** The model of `rules.ejs` and `example.ejs`. */
export interface RulesPage {
  picture: Picture;
  legend: Legend;
  lesson: Message;
}

/*
 *      A  B  C  D  E
 *   1  0  1  2  3  4
 *   2  5  6  7  8  9
 *   3 10 11 12 13 14
 *   4 15 16 17 18 19
 *   5 20 21 22 23 24
 */
const SIZE = 5;
const SHIPS: Ship[] = [
  { name: 'Sloop', length: 2 },
  { name: 'Brig', length: 3 },
];
const SLOOP = [3, 4];
const BRIG = [6, 11, 16];
const FIRED_AT = [0, 3, 4, 11, 12, 24, 16];

const BOATS = [[11], [8], [15], [19], [22]];
const FIRED_AT_BOATS = [0, 12, 24, 11];

function classicExample(): RulesPage {
  const sea = presets.classic;
  const shots = reportShots(sea, BOATS, FIRED_AT_BOATS);
  return {
    picture: pictureOf('example', { ...sea, shots }, BOATS.slice(0, 1)),
    legend: legendOf(null),
    lesson: msg(
      'Hide your boats, then take turns to fire at a square. Each boat fills one square, so one hit sinks it, as at <b>B3</b>. The rest could be on any square that you have not tried.',
    ),
  };
}

function fleetExample(): RulesPage {
  const sea = { size: SIZE, ships: SHIPS };
  const shots = reportShots(sea, [SLOOP, BRIG], FIRED_AT);
  return {
    picture: {
      ...pictureOf('example', { ...sea, shots }, [SLOOP, null]),
      description: msg(
        'The Sloop is sunk at D1 to E1. Hits at B3 and B4. Misses at A1, C3 and E5.',
      ),
    },
    legend: legendOf(null),
    lesson: msg(
      'Hide your ships, then take turns to fire at a square. Here the Sloop has sunk, and <b>B3</b> and <b>B4</b> are hits. Ships are straight, so try <b>B2</b> or <b>B5</b> next.',
    ),
  };
}

export function presentRules(_pack: Pack, preset?: string): RulesPage {
  return preset === 'classic' ? classicExample() : fleetExample();
}
