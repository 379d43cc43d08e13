import {globSync} from 'tinyglobby';
import {expect, test} from 'vitest';
import {SITE_DIR} from '../catalog/files';
import {serverBundlePlugin} from './server-bundle';

test("each module that is left out of the server's bundle exists, so that none comes back by a new name", () => {
  const {resolve} = serverBundlePlugin({siteDir: SITE_DIR}).configureWebpack({}, true);
  const modules = Object.keys(resolve.alias);
  expect(modules.flatMap((name) => globSync(`${name}.{ts,tsx}`))).toHaveLength(modules.length);
  expect(modules).not.toEqual([]);
});
