import fs from 'node:fs';
import type {Page} from '@playwright/test';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';
import {hydrated, visit} from '../browser/fixtures';
import {replaceText} from '../browser/playground/helpers';
import {query, result} from '../browser/playground/locators';
import {heading, navbarLink, setConnection} from '../browser/shell-helpers';
import {startFileServer} from '../support/hosts';
import {addEndpoint, addPages, addProcessorKey, addWriteUp, moveMetricsPage} from './support/authors-changes';
import {smallProject, type Folder} from './support/project';
import {expectPage, searchFor, searchResult, withBrowser} from './support/reader';

const BASE_URL = '/help/';
const openTab = withBrowser();
let project: Folder;
let host;

function deploy(build: 'before' | 'after') {
  fs.rmSync(project.path('live'), {recursive: true, force: true});
  fs.cpSync(project.path(build), project.path('live'), {recursive: true});
}

beforeAll(async () => {
  project = smallProject('next-deployment');
  const build = (outDir) => project.run(['npm', 'run', 'build', '--', '--out-dir', outDir], {BASE_URL});
  await build('before');
  for (const change of [addPages, addProcessorKey, addWriteUp, addEndpoint, moveMetricsPage]) change(project);
  project.write('tutorial/intro.mdx', `${project.read('tutorial/intro.mdx')}\nFreshly deployed.\n`);
  // Gives the worker's file a new name.
  project.replace(
    'src/playground/engine/engine.worker.ts',
    /$/,
    "\nObject.assign(self, {build: 'after'});\n",
  );
  await build('after');
  deploy('after');
  host = await startFileServer({dir: project.path('live'), baseUrl: BASE_URL});
});

afterAll(async () => {
  await host?.close();
  project.remove();
});

describe("a warm build has the authors' changes", () => {
  test.each([
    ['a page with only a title', 'docs/bare', 'Only a title'],
    ['a release note', 'docs/release-notes/9.1', 'quokkas'],
    ['a processor key', 'docs/data-processing/data-processors/zip', 'Counts the wombats.'],
    ['an endpoint', 'docs/api/ping', '/api/v1/ping'],
    ['a write-up', 'scenarios/new-rule', 'very hidden macro sheet'],
  ])('%s is on its page and in its Markdown twin', (_, route, text) => {
    expect(project.read(`after/${route}/index.html`)).toContain(text);
    expect(project.read(`after/${route}.md`)).toContain(text);
  });

  test('the lists that are made from data follow', () => {
    expect(project.read('after/docs/api/intro/index.html')).toContain('Ask for a pong');
    expect(project.read('after/scenarios/index.html')).toContain('A new rule');
    expect(project.read('after/openapi.json')).toContain('/api/v1/ping');
  });

  test('a moved page keeps its old URL, query and anchor', async () => {
    const page = await openTab(host.url);
    await page.goto('docs/api/metrics?a=b#metric-names', {waitUntil: 'commit'});
    await expectPage(page).toHaveURL(`${host.url}docs/api/counters/?a=b#metric-names`);
    await expectPage(page.getByRole('heading', {name: 'Metric names'})).toBeInViewport();
  });
});

describe('a tab left open across a deployment', () => {
  /** Opens a route of the earlier build, with nothing fetched ahead, and lists the files that it then misses. */
  async function openEarlier(route: string): Promise<[Page, string[]]> {
    deploy('before');
    const page = await openTab(host.url);
    // Interception turns the browser's cache off. This server sends no caching headers, so the browser would guess.
    await page.route('**', (request) => request.continue());
    const missed: string[] = [];
    page.on('response', (response) => response.status() === 404 && missed.push(response.url()));
    await setConnection(page, {saveData: true});
    await visit(page, route);
    return [page, missed];
  }

  test('reaches the new version of a page', async () => {
    const [page, missed] = await openEarlier('docs/welcome');
    deploy('after');
    await navbarLink(page, 'Tutorial').click();
    await expectPage(page.getByText('Freshly deployed.')).toBeVisible();
    await hydrated(page);
    await expectPage(heading(page)).toHaveCount(1);
    expect(missed.join()).toContain('/assets/js/');
  });

  test('searches the new index', async () => {
    const [page, missed] = await openEarlier('docs/welcome');
    deploy('after');
    await searchFor(page, 'quokkas');
    await expectPage(searchResult(page, '/help/docs/release-notes/9.1')).toBeVisible();
    expect(missed).not.toEqual([]);
  });

  test("starts the playground's new worker, and keeps the draft", async () => {
    const draft = 'object_type == "LNK" // mine';
    const [page, missed] = await openEarlier('playground');
    await replaceText(query(page), draft);
    await expectPage(result(page)).toContainText('1 of 4 objects match');

    // The deployment falls between the page and its worker.
    await page.route('**/engine-worker*', (request) => (deploy('after'), request.continue()), {times: 1});
    await page.goto('about:blank');
    await page.goto('playground', {waitUntil: 'commit'});
    // The first result is prerendered, so only the worker itself shows that the page has started again.
    await expectPage(async () => expect(await page.workers()[0].evaluate('self.build')).toBe('after')).toPass(
      {
        timeout: 20_000,
      },
    );
    await expectPage(query(page)).toHaveText(draft);
    await expectPage(result(page)).toContainText('1 of 4 objects match');
    expect(missed).not.toEqual([]);
  });
});
