import path from 'node:path';
import type {LoadContext, Plugin} from '@docusaurus/types';

/** What only a browser imports, once a page has been drawn. They hold the editor, the engine and their libraries. */
const LOADED_LATE = ['playground/Playground', 'playground/connection', 'playground/example/LiveExample'];

/** Leaves out of the server's bundle the code that prerendering never runs. */
export function serverBundlePlugin({siteDir}: LoadContext): Plugin {
  const alias = Object.fromEntries(
    LOADED_LATE.map((name) => [path.join(siteDir, 'src', name), false as const]),
  );
  return {
    name: 'server-bundle',
    configureWebpack: (_config, isServer) =>
      isServer ? {resolve: {alias}, module: {parser: {javascript: {worker: false}}}} : {},
  };
}
