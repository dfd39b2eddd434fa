/** The bridge as a few files. Node spends most of a start on finding and loading files, and a host counts them too. */
import path from 'node:path';
import { build } from 'esbuild';

/**
 * Writes the built bridge to `outdir`, which must be as deep as `bridge/dist`, so that the bridge finds the project's
 * files where it expects them. Gives the paths of the files that went into it.
 */
export async function bundle(outdir, moreEntries = {}) {
  const { metafile } = await build({
    absWorkingDir: path.join(import.meta.dirname, '../..'),
    entryPoints: {
      'cli/main': 'bridge/dist/cli/main.js',
      'cli/hosted': 'bridge/dist/cli/hosted/main.js',
      'cli/process': 'bridge/dist/media/sizes/process.js',
      'cli/file-process': 'bridge/dist/store/file-process.js',
      ...moreEntries,
    },
    outdir,
    chunkNames: 'cli/[name]-[hash]',
    bundle: true,
    splitting: true,
    keepNames: true,
    metafile: true,
    platform: 'node',
    format: 'esm',
    // These load files of their own in ways that a bundler cannot follow.
    external: ['sharp', 'jsonc-parser'],
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);` },
  });
  return Object.keys(metafile.inputs);
}
