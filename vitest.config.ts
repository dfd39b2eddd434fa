import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** Each of these files boots a site of its own, which keeps a core busy. */
function siteProject(name: string, folders: string[], env: Record<string, string> = {}) {
  return {
    test: {
      name,
      env,
      include: folders.map((folder) => `test/${folder}/**/*.test.ts`),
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
      { test: { name: 'unit', include: ['test/unit/**/*.test.{ts,tsx}'], testTimeout: 30_000 } },
      siteProject('integration', ['integration']),
      siteProject('stack', ['integration', 'stack'], { YHA_TEST_SITE: 'stack' }),
      siteProject('browser', ['browser']),
      siteProject('install', ['install']),
    ],
  },
});
