/**
 * The suites start hundreds of bridges, so they run the release's bundle, which starts faster. `npm test`, the installed
 * package, the demo, the soak and the benchmark do not.
 */
import fs from 'node:fs';
import { inProject } from './paths.ts';

export const BUNDLE = 'test/bundle';

export async function bundleBridge() {
  const { bundle } = await import('../../bridge/release/bundle.js');
  fs.rmSync(inProject(BUNDLE), { recursive: true, force: true });
  await bundle(BUNDLE, { 'model/clock': 'bridge/dist/model/clock.js' });
}
