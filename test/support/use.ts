/** For the top of a test file: each starts something that the file's tests share, and stops it after them. */
import { afterAll } from 'vitest';
import { startLinkedSite, startRig, type RigOptions } from './rig.ts';
import type { Site, SiteOptions } from './site/site.ts';

export async function useSite(options?: SiteOptions) {
  const linked = await startLinkedSite(options);
  afterAll(() => linked.site.stop());
  return linked;
}

export async function useRig(options?: RigOptions) {
  const rig = await startRig(options);
  afterAll(rig.stop);
  return rig;
}

export async function useBrowser(site: Site) {
  // Playwright takes a second to load, which files without a browser are spared.
  const { startBrowser } = await import('./browser.ts');
  const browser = await startBrowser(site);
  afterAll(browser.stop);
  return browser;
}
