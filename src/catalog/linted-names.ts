import {crc32} from 'node:zlib';
import type {KeyTerm, Term, Vocabulary} from '../contexql';
import {catalogKeys} from '../contexql/language/spelling';
import {memoise} from '../contexql/support/memoise';
import {loadVocabulary} from './vocabulary';

// A query concerns only the keys below those that its paths start with. So the keys are dealt into groups by
// their first step, and a new key recompiles only the pages that use its group.

const GROUP_COUNT = 64;

/** The group that every query needs: types, symbols, and the keys that start with a wildcard. */
export const COMMON_GROUP = 'names-common';

export type NameGroup = `names-${string}`;

export const NAME_GROUPS: NameGroup[] = [
  COMMON_GROUP,
  ...Array.from({length: GROUP_COUNT}, (_, at): NameGroup => `names-${at}`),
];

export function groupOfPath(path: string): NameGroup {
  const [first = ''] = catalogKeys(path);
  return first.includes('*') ? COMMON_GROUP : `names-${crc32(first) % GROUP_COUNT}`;
}

const withoutWording = <T extends Term>(terms: T[]): T[] => terms.map((term) => ({...term, summary: ''}));

// The linter indexes a vocabulary once for each object that it is given.
const namesOf = memoise((vocabulary: Vocabulary): Vocabulary => ({
  objectTypes: withoutWording(vocabulary.objectTypes),
  symbols: withoutWording(vocabulary.symbols),
  objectMetadata: withoutWording(vocabulary.objectMetadata),
  relationMetadata: withoutWording(vocabulary.relationMetadata),
}));

const groupsOf = memoise((terms: KeyTerm[]): NameGroup[] => terms.map(({name}) => groupOfPath(name)));

/** All that the linter knows. */
export function lintedNames(): Vocabulary {
  return namesOf(loadVocabulary());
}

export function namesInGroup(group: NameGroup): Vocabulary {
  const names = lintedNames();
  const inGroup = (terms: KeyTerm[]): KeyTerm[] => terms.filter((_, at) => groupsOf(terms)[at] === group);
  return {
    ...(group === COMMON_GROUP ? names : {objectTypes: [], symbols: []}),
    objectMetadata: inGroup(names.objectMetadata),
    relationMetadata: inGroup(names.relationMetadata),
  };
}
