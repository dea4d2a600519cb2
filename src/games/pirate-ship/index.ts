import type { GameDefinition, Player } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { readSelect, type SelectOption } from '../../engine/options.ts';
import { ok } from '../../engine/result.ts';
import { coach } from './coach/index.ts';
import { computer } from './computer.ts';
import { isPureLuck } from './deduce.ts';
import { drills } from './drills.ts';
import { presentRules } from './example.ts';
import { present, share } from './present.ts';
import { race } from './race.ts';
import { pastRules, rules } from './rules.ts';
import type { Level, PirateShip } from './types.ts';

const PIRATES: Record<Level, Message> = {
  deckhand: msg('Deckhand Pip'),
  bosun: msg('Bosun Barnacle'),
  captain: msg('Captain Redtide'),
};

const levelOption: SelectOption<Level> = {
  type: 'select',
  name: 'level',
  label: msg('Opponent'),
  hint: msg('For Fleet only. Classic is pure luck, so it has no levels.'),
  choices: [
    { value: 'deckhand', label: msg('Deckhand: fires at random') },
    { value: 'bosun', label: msg('Bosun: finishes what he hits') },
    { value: 'captain', label: msg('Captain: works out the odds') },
  ],
};

export const pirateShip: GameDefinition<PirateShip> = {
  kind: 'pirate-ship',
  name: msg('Pirate Ship'),
  moveNames: new Map([
    ['random', msg('a random fleet')],
    ['shuffle', msg('a shuffle')],
    ['undo', msg('a step back')],
    ['ready', msg('this fleet')],
  ]),
  tagline: msg('Hide your fleet, then sink the pirate’s first.'),
  summary: [
    msg(
      'Hide your five ships, then press Ready. Until then, drag a ship to move it, or press it to pick it up and again to turn it.',
    ),
    msg(
      'After a coin toss, take one shot each in turn. You are told of a hit or a miss, and the name of a ship that sinks.',
    ),
    msg('The first to sink all five wins. Fewer shots score more.'),
  ],
  presetLabels: {
    classic: {
      name: msg('Classic'),
      blurb: msg('5×5 sea, five boats of one square'),
      summary: [
        msg(
          'Hide your five boats, one to a square, then press Ready. Until then, drag a boat to move it, or press it and then a square.',
        ),
        msg(
          'After a coin toss, take one shot each in turn. One hit sinks a boat, and finding it is pure luck.',
        ),
        msg('The first to sink all five wins. Fewer shots score more.'),
      ],
    },
    fleet: { name: msg('Fleet'), blurb: msg('10×10 sea, ships of 2 to 5 squares') },
    raid: {
      name: msg('Raid'),
      blurb: msg('A small sea, and nobody fires back'),
      summary: [
        msg('The pirate’s ships are hidden. Press a square to fire at it. Nobody fires back.'),
        msg('You are told of a hit or a miss, and the name of a ship that sinks.'),
        msg('Sink them all before your shots run out. Fewer shots score more.'),
      ],
    },
  },
  suggestedPreset: 'fleet',
  dailyPreset: 'fleet',
  dailyPar: 650,
  rules,
  pastRules,

  options: {
    fields: [levelOption],
    apply(preset, values) {
      if (isPureLuck(preset)) return ok({ config: preset });
      const level = readSelect(levelOption, values);
      return level.ok ? ok({ config: { ...preset, level: level.value ?? preset.level } }) : level;
    },
  },

  players({ people, level, cannonballs }) {
    const person: Player = { role: 'person' };
    if (cannonballs) return [person];
    return [person, people === 2 ? person : { role: 'computer', level, name: PIRATES[level] }];
  },
  computer,
  race,
  coach,
  drills,
  table: { maxPeople: 2, seat: (config, people) => ({ ...config, people }) },
  present,
  presentRules,
  share,
};
