import {auditBothThemes, auditPage} from './audit';
import {expect, PHONE, test, visit} from './fixtures';
import {FIRST_COUNT, openPlayground, replaceText, run} from './playground/helpers';
import {button, result} from './playground/locators';
import {NOT_FOUND_STATUS} from './shell-helpers';

const PAGE_KINDS = {
  'the home page': '/',
  'a tutorial step': '/tutorial/cmdline/submit',
  'a guide with a diagram': '/integrations/rspamd',
  'a processor with folded tables': '/docs/data-processing/data-processors/lnk',
  'a function': '/docs/contexql/functions/has_child',
  'an endpoint': '/docs/api/submit',
  'a release note': '/docs/release-notes/1.2',
  'a write-up': '/scenarios/excel-40',
  'the catalogue of rules': '/docs/scenarios/catalogue',
  'the list of scenarios': '/scenarios',
  'the list of tags': '/scenarios/tags',
  'the list of authors': '/scenarios/authors',
  'the archive': '/scenarios/archive',
};

const ALWAYS_AUDITED = ['the home page', 'a function'];

test.describe('meets WCAG 2.2 AA in both themes:', () => {
  for (const [kind, route] of Object.entries(PAGE_KINDS)) {
    test(kind, {tag: ALWAYS_AUDITED.includes(kind) ? [] : '@slow'}, async ({page}) => {
      await visit(page, route);
      await auditPage(page);
    });
  }

  test('the search page with results', {tag: '@slow'}, async ({page}) => {
    await visit(page, '/search?q=encrypted');
    await expect(page.getByRole('list', {name: 'Search results'}).getByRole('link').first()).toBeVisible();
    await auditPage(page);
  });

  test('the not-found page with suggestions', {tag: '@slow'}, async ({page, allowProblems}) => {
    allowProblems(NOT_FOUND_STATUS);
    await visit(page, '/docs/has_child');
    await expect(page.getByRole('heading', {name: /Did you mean/})).toBeVisible();
    await auditPage(page);
  });

  test('the open search dialog', async ({page}) => {
    await visit(page, '/docs/welcome');
    await page.keyboard.type('/zip encrypted');
    await expect(page.getByRole('option').first()).toBeVisible();
    await auditBothThemes(page, 'dialog');
  });

  test('the open phone menu', async ({page}) => {
    await page.setViewportSize(PHONE);
    await visit(page, '/docs/api/submit');
    await button(page, 'Toggle navigation bar').click();
    await expect(page.getByRole('button', {name: /Back to main menu/})).toBeInViewport();
    await auditBothThemes(page, '.navbar');
  });

  test('the playground with a result, then with an error', {tag: '@slow'}, async ({page}) => {
    await openPlayground(page);
    await expect(result(page)).toContainText(FIRST_COUNT);
    await auditPage(page);
    await run(page, 'size >', 'Syntax error');
    await auditBothThemes(page, 'main');
  });

  test('the playground with a scenario', {tag: '@slow'}, async ({page}) => {
    await openPlayground(page);
    await button(page, 'Scenario').click();
    await expect(page.getByText(/Triggers|Does not trigger/).first()).toBeVisible();
    await auditPage(page);
  });

  test('an example that is being edited', async ({page}) => {
    await visit(page, '/docs/contexql/functions/is_leaf');
    await button(page, 'Edit').first().click();
    await replaceText(page.getByRole('textbox'), '!@has_symbol("ENCRYPTED")');
    await expect(page.locator('figure:has(.cm-editor)')).toContainText('Warning');
    await auditBothThemes(page, 'figure:has(.cm-editor)');
  });
});
