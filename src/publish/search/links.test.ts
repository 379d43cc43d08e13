import {expect, test} from 'vitest';
import {parseHtml} from '../html';
import {readLinks, textsByRoute} from './links';

test('a page is known by the texts of the links to it, apart from identifiers', () => {
  const articles = [
    '<a href=/zip>ZIP archives</a> <a href=/zip#bad><code>ZIP_BAD</code></a> <a href=https://example.org/zip>Far</a>',
    '<a href=/zip#limits>Large archives?</a> <a href=/zip>zip archives</a> <a href=/zip>→</a>',
  ];
  const texts = textsByRoute(articles.flatMap((html) => readLinks(parseHtml(html))));
  expect([...texts]).toEqual([['/zip', ['large archives', 'zip archives']]]);
});
