import { TIME_ZONES, zoneLabel } from '../../src/core/time-zones.ts';

const identityOf = (timeZone) =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

test('every zone that Node knows is listed once', () => {
  const known = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')].map(identityOf));
  expect(TIME_ZONES.map(identityOf).sort()).toEqual([...known].sort());
});

test.each([
  ['Europe/Kiev', 'Europe/Kyiv'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['Asia/Saigon', 'Asia/Ho Chi Minh'],
  ['America/Godthab', 'America/Nuuk'],
])('%s is listed and labelled as %s', (old, label) => {
  expect(TIME_ZONES).toContain(label.replaceAll(' ', '_'));
  expect(TIME_ZONES).not.toContain(old);
  expect(zoneLabel(old)).toBe(label);
});
