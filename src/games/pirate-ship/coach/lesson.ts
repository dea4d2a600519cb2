import { isPoor, type Fault, type Grade, type Lesson } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { nameOf, type Cell } from '../sea.ts';
import { whyHopeless } from './explain.ts';
import { followUpAt } from './facts.ts';
import { isCertain, type Survey } from './survey.ts';

export const faults = {
  hopeless: {
    name: msg('Firing where a ship won’t fit'),
    advice: msg('Count the squares in a gap before you fire into it.'),
    drill: 'last',
  },
  'left-hit': {
    name: msg('Not following up a hit'),
    advice: msg('After a hit, fire next to it until the ship sinks.'),
    drill: 'shot',
  },
  'wrong-way': {
    name: msg('Following a hit the wrong way'),
    advice: msg('Follow a line of hits, or go the way that has most open water.'),
    drill: 'shot',
  },
  cramped: {
    name: msg('Searching in cramped water'),
    advice: msg('Aim for the middle of the widest gap.'),
    drill: 'shot',
  },
} satisfies Record<string, Fault>;

function praise(survey: Survey, cell: Cell, grade: Grade): Message {
  const square = nameOf(survey.sea.size, cell);
  if (grade === 'luck') return msg('One square was as good as another.');
  if (isCertain(survey, cell)) return msg('A ship had to be at {square}.', { square });
  return followUpAt(survey, cell)
    ? msg('{square} was a good way to follow up your hit.', { square })
    : msg('{square} was a good place to look for a ship.', { square });
}

function slipIn(survey: Survey, cell: Cell, grade: Grade): Lesson & { fault: keyof typeof faults } {
  if (grade === 'blunder') return { fault: 'hopeless', lesson: whyHopeless(survey, cell) };
  const square = nameOf(survey.sea.size, cell);
  const hits = followUpAt(survey, survey.best)?.hits;
  if (!hits) {
    const lesson = msg('Other squares had more room for a ship than {square}.', { square });
    return { fault: 'cramped', lesson };
  }
  if (followUpAt(survey, cell)) {
    const lesson = msg('You were right to follow up, but a ship was likelier to lie another way.');
    return { fault: 'wrong-way', lesson };
  }
  const lesson = msg(
    'Your {count, plural, one {hit} other {hits}} at {hits} still needed following up.',
    { count: hits.length, hits },
  );
  return { fault: 'left-hit', lesson };
}

export function lessonOf(survey: Survey, cell: Cell, grade: Grade): Lesson {
  return isPoor(grade)
    ? slipIn(survey, cell, grade)
    : { lesson: praise(survey, cell, grade), fault: null };
}
