/**
 * Node spends most of a bridge's start on finding and loading its files, and the suites start hundreds of bridges. So
 * they run the built files as a bundle. `npm test`, the installed package, the demo, the soak and the benchmark do not.
 */
import fs from 'node:fs';
import { inProject, WORKING_TREE } from './paths.ts';

/** It is as deep as `bridge/dist`, so the bridge finds the project's files where it expects them. */
export const BUNDLE = 'test/bundle';

export async function bundleBridge() {
  const { build } = await import('esbuild');
  fs.rmSync(inProject(BUNDLE), { recursive: true, force: true });
  await build({
    absWorkingDir: WORKING_TREE,
    entryPoints: {
      'cli/main': 'bridge/dist/cli/main.js',
      'cli/process': 'bridge/dist/media/sizes/process.js',
      'model/clock': 'bridge/dist/model/clock.js',
    },
    outdir: BUNDLE,
    chunkNames: 'cli/[name]-[hash]',
    bundle: true,
    splitting: true,
    keepNames: true,
    platform: 'node',
    format: 'esm',
    // These load files of their own in ways that a bundler cannot follow.
    external: ['sharp', 'jsonc-parser'],
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);` },
  });
}
