import {expect, onTestFinished, test} from 'vitest';
import {smallProject} from './support/project';

// `docusaurus deploy` too loads the plugins while NODE_ENV says "development".
test("a build in development mode has the command's downloads", async () => {
  const project = smallProject('development-build');
  onTestFinished(() => project.remove());
  await project.run(['npm', 'run', 'docusaurus', '--', 'build', '--dev']);
  expect(project.files('build/downloads/*')).toEqual(
    expect.arrayContaining(['build/downloads/contexql.mjs', 'build/downloads/rules-starter.zip']),
  );
});
