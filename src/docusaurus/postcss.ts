import {createRequire} from 'node:module';
import type {Plugin} from '@docusaurus/types';

type Creator = (options: unknown) => unknown;

/**
 * Sets up `postcss-preset-env` once. Docusaurus names it by its path, and the loader would then work out again
 * for each stylesheet which features our browsers lack. A plugin that changes its options must come before this one.
 */
export function postCssPlugin(): Plugin {
  const load = createRequire(__filename);
  function setUp(plugin: unknown): unknown {
    const [name, options] = Array.isArray(plugin) ? (plugin as unknown[]) : [];
    return String(name).includes('postcss-preset-env') ? (load(String(name)) as Creator)(options) : plugin;
  }
  return {
    name: 'postcss',
    configurePostCss: (options) => ({...options, plugins: options.plugins.map(setUp)}),
  };
}
