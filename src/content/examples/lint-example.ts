import {loadExtract} from '../../catalog/extracts';
import {COMMON_GROUP, groupOfPath} from '../../catalog/linted-names';
import {compile, lintQuery, namesUsed, UNKNOWN_NAME_RULES} from '../../contexql';
import type {Query, QueryKind, Vocabulary, Warning} from '../../contexql';

export function isUnknownName({rule}: Warning): boolean {
  return UNKNOWN_NAME_RULES.some((name) => name === rule);
}

function namesThatConcern(query: Query): Vocabulary {
  const {objectMetadata, relationMetadata} = namesUsed(query);
  const groups = new Set([...objectMetadata, ...relationMetadata].map(groupOfPath));
  groups.delete(COMMON_GROUP);
  const common = loadExtract(COMMON_GROUP);
  const parts = [common, ...[...groups].map(loadExtract)];
  return {
    ...common,
    objectMetadata: parts.flatMap((part) => part.objectMetadata),
    relationMetadata: parts.flatMap((part) => part.relationMetadata),
  };
}

/** Lints a query with as few of the names as it can, since its page then depends on no others. */
export function lintExample(text: string, kind: QueryKind): Warning[] {
  const query = compile(text, kind);
  const warnings = lintQuery(query, namesThatConcern(query));
  // The name that was meant may be in any group.
  return warnings.some(isUnknownName) ? lintQuery(query, loadExtract('lintedNames')) : warnings;
}
