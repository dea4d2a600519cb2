import { readNames } from '../../src/features/clubs/pasted-names.ts';

const TWO = ['Ben Smith', 'Amy Jones'];

test.each([
  ['Ann\r\n\r\n Ben \nCy', ['Ann', 'Ben', 'Cy']],
  ['Ann, Ben', ['Ann', 'Ben']],
  ['Ann, Ben and Cy', ['Ann', 'Ben', 'Cy']],
  ['Ann, Ben, Cy\nDi, Ed', ['Ann', 'Ben', 'Cy', 'Di', 'Ed']],
  ['Ann, Ben,\nCy, Di', ['Ann', 'Ben', 'Cy', 'Di']],
  ['Ann\tBen\tCy', ['Ann', 'Ben', 'Cy']],
  ['1. Zoë O’Neil\n2) 李明\n• Jean-Luc', ["Zoë O'Neil", '李明', 'Jean-Luc']],
  ['A. Smith\nB. Jones', ['A. Smith', 'B. Jones']],
  ['Name\nAnn\nBen', ['Ann', 'Ben']],
  ['Smith, Ben\nJones, Amy', TWO],
  ['Name\nSmith, Ben\nJones, Amy', TWO],
  ['Ann\nSmith, Ben\nCy', ['Ann', 'Ben Smith', 'Cy']],
  ['"Smith, Ben"\n"Jones, Amy"', TWO],
  ['Smith, Ben; Jones, Amy', TWO],
  ['Ben Smith, Amy Jones', TWO],
  ['Ben\tSmith\nAmy\tJones', TWO],
  ['Ben\tS\nAmy\tJ', ['Ben S', 'Amy J']],
  ['Ben,Smith\nAmy,Jones', TWO],
  ['Ben,Smith,5B\nAmy,Jones,5B', TWO],
  ['Ben Smith\tben@example.com\tM\nAmy Jones\tamy@example.com\tF', TWO],
  ['Smith, Ben\t5B\nJones, Amy\t5B', TWO],
  ['Surname\tFirst name\tClass\nSmith\tBen\tOak\nJones\tAmy\tOak', TWO],
  ['Student ID,First Name,Last Name\n1041,Ben,Smith\n1042,Amy,Jones', TWO],
  ['Student ID,First Name,Last Name\nS1,Ben,Smith\nS2,Amy,Jones', TWO],
  ['Class\tPupil name\nOak\tSmith, Ben\nOak\tAmy Jones', TWO],
  ['Ben Smith <ben@example.com>, Amy Jones <amy@example.com>', TWO],
])('%j holds %j', (text, names) => expect(readNames(text).value).toEqual(names));
