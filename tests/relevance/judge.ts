import fs from 'node:fs';
import path from 'node:path';
import {parse} from 'yaml';
import {readText} from '../../src/catalog/files';
import {parseIndex} from '../../src/search/index-file';
import type {SearchIndex} from '../../src/search/index-format';
import type {SearchResult} from '../../src/search/ranking';

/** Each set of searches in this folder, with the share that must have a right result among the first three. */
export const GATES: Record<string, number> = {
  tuning: 0.95,
  'own-words': 0.9,
  newcomers: 0.85,
  // The target is 0.96, and is missed. This gate only keeps the figure from falling.
  unseen: 0.88,
};

/** The sets that the ranking may be fitted to. The misses of any other are counted, and never shown. */
export const TUNED = ['tuning', 'own-words', 'newcomers'];

export interface Case {
  kind: string;
  text: string;
  /** The ends of the acceptable addresses. One that starts with a slash is a whole route. */
  pages: string[];
}

export function readCases(set: string): Case[] {
  const kinds = parse(readText(path.join(__dirname, `${set}.yaml`))) as Record<
    string,
    Record<string, unknown[]>
  >;
  return Object.entries(kinds).flatMap(([kind, cases]) =>
    Object.entries(cases).map(([text, pages]) => ({kind, text, pages: pages.map(String)})),
  );
}

/** The file of the latest docs' index, as the home page names it. */
export function indexFile(buildDir: string): string {
  const names = fs.readFileSync(path.join(buildDir, 'index.html'), 'utf8').match(/assets\/search\/[\w.]+/g);
  return path.join(buildDir, names?.at(-1) ?? 'no search index');
}

export function readIndex(buildDir: string): SearchIndex {
  return parseIndex(readText(indexFile(buildDir)));
}

export function isNamedBy(label: string, href: string): boolean {
  const route = href.replace(/#.*/, '');
  return label.startsWith('/') ? route === label : route.endsWith(`/${label}`);
}

/** The place of the first result that is on an acceptable page, from 1, or else Infinity. */
export function placeOf(results: SearchResult[], {pages}: Case): number {
  const isRight = ({href}: SearchResult): boolean => pages.some((label) => isNamedBy(label, href));
  return results.findIndex(isRight) + 1 || Infinity;
}
