import fc from 'fast-check';
import {expect, test} from 'vitest';
import {abbreviate, spellOut} from './abbreviations';

test('a common word becomes one character', () => {
  expect(abbreviate('object,object').text).toMatch(/^(.),\1$/);
});

test('a text comes back as it was, also when it has the characters that serve as signs', () => {
  const unit = fc.constantFrom('object', 'work', ' ', '\u0080', '\u0081', 'é', '$&', '😀');
  fc.assert(
    fc.property(fc.string({unit}), (text) => {
      expect(spellOut(abbreviate(text))).toBe(text);
    }),
    {seed: 1},
  );
});

test('a text that has every sign is left as it is', () => {
  const text = `object ${String.fromCharCode(...Array(0x800).keys())}`;
  expect(abbreviate(text).text).toBe(text);
  expect(spellOut(abbreviate(text))).toBe(text);
});
