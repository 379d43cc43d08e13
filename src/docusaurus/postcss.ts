import {createRequire} from 'node:module';
import type {Plugin} from '@docusaurus/types';

type Creator = (options: unknown) => unknown;

/** PostCSS calls such a function for each stylesheet. A warm build may have none, and then loads nothing. */
function setUpOnce(name: string, options: unknown): () => unknown {
  let plugin: unknown;
  const creator = (): unknown => (plugin ??= (createRequire(__filename)(name) as Creator)(options));
  return Object.assign(creator, {postcss: true});
}

/**
 * Sets up `postcss-preset-env` once. Docusaurus names it by its path, and the loader would then work out again
 * for each stylesheet which features our browsers lack. A plugin that changes its options must come before this one.
 */
export function postCssPlugin(): Plugin {
  function replacement(plugin: unknown): unknown {
    const [name, options] = Array.isArray(plugin) ? (plugin as unknown[]) : [];
    return String(name).includes('postcss-preset-env') ? setUpOnce(String(name), options) : plugin;
  }
  return {
    name: 'postcss',
    configurePostCss: (options) => ({...options, plugins: options.plugins.map(replacement)}),
  };
}
