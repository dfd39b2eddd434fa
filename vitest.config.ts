import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** What `npm test` runs on the PHP from npm. Only one file has a site, since each worker would start its own. */
const MAIN_JOB = ['integration/writing', 'php/*'];

/** What the oldest WordPress could break: the plugin's work on posts and terms, and the screens that lean on core. */
const ON_THE_OLDEST = [
  'integration/terms',
  'integration/plugin/{cancellation,writing}',
  'integration/editors/edits',
  'browser/{block-editor,blocks,classic-editor,screens}',
];

const filesOf = (patterns: string[]) => patterns.map((pattern) => `test/${pattern}.test.{ts,tsx}`);

/** A worker's process runs file after file, so that it loads the packages and starts its site only once. */
function project(name: string, files: string[]) {
  return {
    name,
    include: filesOf(files),
    isolate: false,
    globalSetup: ['test/support/run-folder.ts'],
    setupFiles: ['test/support/before-each-file.ts'],
    testTimeout: 2 * MINUTE,
  };
}

const BUNDLED = { YHA_TEST_BUNDLE: 'yes' };
const ON_THE_STACK = { ...BUNDLED, YHA_TEST_SITE: 'stack' };

function siteProject(name: string, files: string[], env = {}) {
  const usual = project(name, files);
  return {
    ...usual,
    env,
    globalSetup: [...usual.globalSetup, 'test/support/build.ts'],
    hookTimeout: 5 * MINUTE,
    expect: { poll: { timeout: 30_000, interval: 200 } },
  };
}

const unit = project('unit', ['unit/**/*']);

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { ...unit, setupFiles: [...unit.setupFiles, 'test/support/before-each-unit-file.ts'] },
      project('lint', ['lint/*']),
      siteProject('integration', MAIN_JOB),
      siteProject('oldest', ON_THE_OLDEST, { ...ON_THE_STACK, YHA_TEST_WORDPRESS: '6.5' }),
      siteProject('stack', ['{integration,stack}/**/*'], ON_THE_STACK),
      siteProject('browser', ['browser/*'], BUNDLED),
      siteProject('long', ['long/**/*', 'php/*'], ON_THE_STACK),
      siteProject('install', ['install/*']),
    ].map((test) => ({ test })),
  },
});
