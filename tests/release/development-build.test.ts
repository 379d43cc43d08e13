import getPort from 'get-port';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {smallProject, type Folder} from './support/project';
import {expectPage, searchFor, searchResult, withBrowser} from './support/reader';

const DOCUSAURUS = ['npm', 'run', 'docusaurus', '--'];
const openTab = withBrowser();
let project: Folder;
let server;

beforeAll(async () => {
  project = smallProject('development-build');
  await project.run([...DOCUSAURUS, 'build', '--dev']);
});

afterAll(async () => {
  await server?.stop();
  project.remove();
});

// `docusaurus deploy` too loads the plugins while NODE_ENV says "development".
test("a build with --dev has the command's downloads", () => {
  expect(project.files('build/downloads/*')).toEqual(
    expect.arrayContaining(['build/downloads/contexql.mjs', 'build/downloads/rules-starter.zip']),
  );
});

test('its scripts run', async () => {
  const port = await getPort();
  server = project.start([...DOCUSAURUS, 'serve', '--port', String(port), '--no-open']);
  await server.untilPrinted(/Serving/);
  const page = await openTab(`http://localhost:${port}/`);
  await page.goto('docs/welcome');
  await page.locator('html[data-has-hydrated=true]').waitFor();
  await searchFor(page, 'ZIP_BAD');
  await expectPage(
    searchResult(page, '/docs/data-processing/data-processors/zip#symbol-ZIP_BAD'),
  ).toBeVisible();
});
