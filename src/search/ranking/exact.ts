import {isProse, type Findable} from './corpus';
import type {Scored} from './score';
import {shortName} from './words';

/** What stands for a value in a name, as in `INFECTED-CLAM-<name>`, with the punctuation around it. */
const PLACEHOLDER = /\W*(?:<.*?>|\{.*?\})\W*/;
const ARRAY_INDEX = /\[\d*\]/g;
/** A name such as `size` or `IO` can be in a search by chance, so it counts only alone, and only if one row has it. */
const COMMONPLACE = /^([A-Z]?[a-z]*|..)$/;

/** A symbol, key, variable, function, endpoint or error text, with the rows that define it. */
export interface ExactName {
  pattern: RegExp;
  rows: Set<Findable>;
}

function isCommonplace(name: string): boolean {
  return COMMONPLACE.test(name.split(PLACEHOLDER).join(''));
}

function patternOf(name: string): RegExp {
  const pieces = name.split(PLACEHOLDER).filter(Boolean);
  const source = pieces.map((piece) => piece.replace(/\W/g, '\\$&')).join('.+');
  if (isCommonplace(name)) return new RegExp(`^${source}$`);
  // `ENCRYPTED` is a name only in capitals, while `dup_from` is one in any case.
  return new RegExp(`(?<!\\w(?=\\w))${source}(?!\\w)`, /^[a-z\d]+$/i.test(name) ? '' : 'i');
}

/** Lists the names of the site's rows, longest first. */
export function collectNames(findables: Findable[]): ExactName[] {
  const byName = new Map<string, Set<Findable>>();
  // A `row` belongs to a table of prose, which defines nothing.
  for (const findable of findables.filter(({entry}) => !isProse(entry) && entry.kind !== 'row')) {
    const title = findable.entry.title.replace(ARRAY_INDEX, '');
    for (const name of [title, shortName(title)]) {
      if (!isCommonplace(name) || name === title)
        byName.set(name, (byName.get(name) ?? new Set<Findable>()).add(findable));
    }
  }
  return [...byName]
    .filter(([name, rows]) => rows.size === 1 || !isCommonplace(name))
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, rows]) => ({pattern: patternOf(name), rows}));
}

function folderOf({page}: Findable): string {
  return page.route.replace(/[^/]*$/, '');
}

/** Of the rows with one name, the general one: not one of a series, such as the processors' pages, and the fullest. */
function generalRow(rows: Findable[]): Findable[] {
  const series = (row: Findable): number => rows.filter((other) => folderOf(other) === folderOf(row)).length;
  return rows.sort((a, b) => series(a) - series(b) || b.entry.text.length - a.entry.text.length).slice(0, 1);
}

/** A pasted line is about what happened. The fields and keys in it only frame that. */
function tellsWhatHappened({entry}: Findable): number {
  return Number(entry.kind === 'error' || entry.kind === 'symbol');
}

/** For each name that a text spells out, its row: the one on a page that the text names, or else the general one. */
export function findExact(text: string, names: ExactName[], scored: Scored[]): Findable[] {
  const plain = text.trim().replace(ARRAY_INDEX, '');
  return names
    .filter(({pattern}) => pattern.test(plain))
    .flatMap(({rows}) => {
      const named = scored.find(({findable, isOnNamedPage}) => isOnNamedPage && rows.has(findable));
      return named?.findable ?? generalRow([...rows]);
    })
    .sort((a, b) => tellsWhatHappened(b) - tellsWhatHappened(a));
}
