import {expect, test} from 'vitest';
import {loadVocabulary} from '../../catalog/vocabulary';
import {lint, spellPath} from '../../contexql';
import {lintExample} from './lint-example';

test.each([
  ['object', 'objectMetadata'],
  ['relation', 'relationMetadata'],
])('%s keys draw the warnings that they draw from the whole vocabulary', (source, collection) => {
  const vocabulary = loadVocabulary();
  const rules = new Set();
  for (const {name} of vocabulary[collection].filter((_, at) => at % 9 === 0)) {
    const path = spellPath(name);
    const text = `@match_${source}_meta(${path} == "x") || @has_${source}_meta(${path}.absent)`;
    const warnings = lint(text, 'search', vocabulary);
    expect(lintExample(text, 'search')).toEqual(warnings);
    const known = `@match_${source}_meta(${path} == 1)`;
    expect(lintExample(known, 'search')).toEqual(lint(known, 'search', vocabulary));
    for (const {rule} of warnings) rules.add(rule);
  }
  expect([...rules]).toEqual(expect.arrayContaining(['value-type', 'unknown-metadata-path']));
});
