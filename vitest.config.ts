import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** The main job and the plugin's SQL. The embedded site is slow, so the other integration tests run on the stack alone. */
const ON_THE_EMBEDDED_SITE = [
  'integration/{demo,receiving,writing,terms}',
  'integration/plugin/{cancellation,writing}',
  'integration/editors/edits',
];

/** Each of these files boots a site of its own, which keeps a core busy. */
function siteProject(name: string, files: string[], env: Record<string, string> = {}) {
  return {
    test: {
      name,
      env,
      include: files.map((pattern) => `test/${pattern}.test.ts`),
      globalSetup: ['test/support/build.ts'],
      testTimeout: 2 * MINUTE,
      hookTimeout: 5 * MINUTE,
      expect: { poll: { timeout: 30_000, interval: 100 } },
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.{ts,tsx}'], testTimeout: 2 * MINUTE } },
      siteProject('integration', ON_THE_EMBEDDED_SITE),
      siteProject('stack', ['{integration,stack}/**/*'], { YHA_TEST_SITE: 'stack' }),
      siteProject('browser', ['browser/*']),
      siteProject('install', ['install/*']),
    ],
  },
});
