import {createStyleLoadersFactory} from '@docusaurus/bundler/lib/loaders/styleLoader';
import {getCurrentBundler} from '@docusaurus/bundler';
import postcss from 'postcss';
import {expect, test} from 'vitest';
import {postCssPlugin} from './postcss';

test("Docusaurus's preset is set up once, and still adds prefixes", async () => {
  const currentBundler = await getCurrentBundler({siteConfig: {future: {faster: {rspackBundler: true}}}});
  const loaders = (await createStyleLoadersFactory({currentBundler}))(false, {});
  const {plugins} = postCssPlugin().configurePostCss(loaders.at(-1).options.postcssOptions);
  expect(plugins[0]()).toBe(plugins[0]());
  const {css} = await postcss(plugins).process('a {user-select: none}', {from: 'a.css'});
  expect(css).toContain('-webkit-user-select');
});
