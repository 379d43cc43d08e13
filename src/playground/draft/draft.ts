import type {ExampleSource} from '../../components/Example/types';
import {BLANK_SCENARIO, readScenarioText, scenarioFileText} from '../../works/scenario-file';
import {DEFAULT_SAMPLE} from '../default-sample';
import type {Draft} from './draft-schema';

// Only the playground stores drafts, so an example in a page need not load their schema.
export type {Draft};

/** Stands in for the local query when a global query is tried by itself. It holds for every work. */
export const ANY_WORK = 'is_entry';

/** src/pages/_playground/first-query.mdx prerenders it, and a browser test holds the two together. */
export const FIRST_DRAFT: Draft = {
  ...BLANK_SCENARIO,
  mode: 'query',
  query: [
    '// A shortcut that poses as a PDF, in an archive',
    'object_type == "LNK"',
    String.raw`&& @has_name(iregex(r"\.pdf\.lnk$"))`,
    '&& @has_parent(object_type == "ZIP")',
  ].join('\n'),
  samples: [DEFAULT_SAMPLE],
  sample: DEFAULT_SAMPLE,
};

/** Makes a draft of an example or a share link. A scenario that cannot be read throws an `InputError`. */
export function draftFrom({kind, text, work = DEFAULT_SAMPLE, neighbours = []}: ExampleSource): Draft {
  const draft = {...FIRST_DRAFT, sample: work, samples: [...new Set([work, ...neighbours])]};
  const query = text.replace(/\r\n?/g, '\n');
  if (kind === 'search') return {...draft, query};
  if (kind === 'global') return {...draft, mode: 'scenario', query: ANY_WORK, globalQuery: query};
  return {...draft, mode: 'scenario', ...readScenarioText(text, 'The scenario')};
}

/** Gives what a share link holds of a draft. */
export function sourceOf(draft: Draft): ExampleSource {
  const work = draft.sample;
  if (draft.mode === 'query') return {kind: 'search', text: draft.query, work};
  const neighbours = draft.samples.filter((name) => name !== work);
  return {kind: 'scenario', text: scenarioFileText(draft), work, neighbours};
}
