import { readFileSync } from 'node:fs';
import { englishTemplates } from '../support/draw.ts';
import { codeOf, filesUnder } from '../../scripts/find-messages.ts';

const templates = filesUnder('views', '.ejs').map((file) => ({
  file,
  text: readFileSync(file, 'utf8'),
}));
const filesWhere = (isFaulty) =>
  templates.filter(({ text }) => isFaulty(text)).map(({ file }) => file);

test('a line fits a screen, leaving aside a message or a path that cannot be broken', () => {
  const breakable = (text) => text.replace(/'[^'\n]{60,}'| d="[^"\n]*"/g, '');
  expect(filesWhere((text) => /^.{121,}$/m.test(breakable(text)))).toEqual([]);
});

test('a template defines no function, and has no optional field', () => {
  expect(filesWhere((text) => /=>|\bfunction\b|\blocals\b/.test(codeOf(text)))).toEqual([]);
});

test('in tests, reading a field that the model lacks throws, at any depth', () => {
  const control = { id: 'a', name: 'a', hint: null, error: null, describedBy: null };
  const draw = (model) => () => englishTemplates.draw('forms/checkbox', model);
  const whole = { ...control, label: 'A', autofocus: false };
  expect(draw({ control: whole, checked: true })()).toContain('<label for="a">A</label>');
  expect(draw({ control: whole })).toThrow(/checked is not defined/);
  expect(draw({ control: { ...control, autofocus: false }, checked: true })).toThrow(
    /no field "label"/,
  );
});
