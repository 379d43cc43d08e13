import type {Vocabulary} from '../contexql';
import {dataPath, jsonNames, SITE_DIR} from './files';
import {lintedNames, NAME_GROUPS, namesInGroup, type NameGroup} from './linted-names';
import {loadProcessors} from './processors';
import {noteRead, recordReads} from './reads';
import {sampleNames} from './works';

const NAMES_BY_GROUP: Record<NameGroup, () => Vocabulary> = Object.fromEntries(
  NAME_GROUPS.map((group) => [group, () => namesInGroup(group)]),
);

/** Small facts that many pages need, which are drawn from many files but outlast most edits to them. */
export const EXTRACTS = Object.assign(
  {
    lintedNames,
    sampleNames,
    processorSlugs: (): string[] => jsonNames(dataPath('reference', 'processors')),
    carvedTypes: (): string[] => loadProcessors().flatMap((processor) => processor.carved_types),
  },
  NAMES_BY_GROUP,
);

type Extracts = {[Name in keyof typeof EXTRACTS]: ReturnType<(typeof EXTRACTS)[Name]>};

/** Gives an extract. The page that asks depends on its value, and not on the files behind it. */
export function loadExtract<Name extends keyof Extracts>(name: Name): Extracts[Name] {
  const load = EXTRACTS[name] as () => Extracts[Name];
  // Only today's extracts are watched. A page of an older version depends on that version's files.
  if (dataPath() !== SITE_DIR) return load();
  noteRead('extracts', name);
  return recordReads(undefined, load);
}
