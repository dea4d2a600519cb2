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
  ['Ann\tF\nBen\tM\nBen\tM', ['Ann', 'Ben', 'Ben']],
  ['Smith, Ben, male\nJones, Amy, female', TWO],
  ['Ben\tM\nAmy\tJ', ['Ben M', 'Amy J']],
  ['Amy Page\nSunday\nPupil 7', ['Amy Page', 'Sunday', 'Pupil 7']],
])('%j holds %j', (text, names) => expect(readNames(text).value).toEqual(names));

test.each([
  ['Class 5C register\n1. Ann\n2. Bob (new)\n3. Cy - absent\nTotal: 3', 4, ['Ann', 'Bob', 'Cy']],
  ['Year 4\n12/09/2026\nGirls\nAnn*\nBoys:\nBob\tabsent\n2 pupils', 7, ['Ann', 'Bob']],
  ['Oak\nSurname\tFirst name\nSmith\tBen\nJones\tAmy', 1, TWO],
])('%j has %i doubtful lines, and tidies to %j', (text, doubts, names) => {
  expect(readNames(text).details).toHaveLength(doubts);
  expect(readNames(text, 'tidy').value).toEqual(names);
});

test('doubtful lines can be kept, and a full register fits under its title', () => {
  expect(readNames('Ben (tall)\nAmy Class', 'keep').value).toEqual(['Ben (tall)', 'Amy Class']);
  expect(readNames(`Class 5C\n${'Ann\n'.repeat(200)}`, 'tidy').value).toHaveLength(200);
});
