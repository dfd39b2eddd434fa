import type { Config } from '../../config/config.ts';
import { clock } from '../../model/clock.ts';
import { BridgeError } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import type { Payload, Route } from '../../protocol/link.ts';
import { WordPressClient } from '../../wordpress/client.ts';
import { Reader } from '../../wordpress/reader.ts';
import { type Check, compareClocks, ok, skipped, warning } from './check.ts';

export const NEEDS_WORDPRESS = skipped('WordPress has to answer first.');

/** It uses a client of its own, so that a check never pairs the bridge with whatever answers. */
export function callSite<R extends Route>(
  config: Config,
  home: string | null,
  route: R,
  payload: Payload<R>,
) {
  const client = new WordPressClient(config.wordpressUrl, config.linkKey);
  return client.call(route, payload, { home, seenMark: 0 }).finally(() => client.close());
}

export const checkWordPress: Check = async (examination) => {
  const { result, home, pluginVersion } = await callSite(examination.config, examination.home, 'ping', {});
  examination.site = { ...result, home, pluginVersion, answeredAt: clock.now() };
  const values = { home, wordpress: result.wordpressVersion, php: result.phpVersion };
  return ok('{home} runs WordPress {wordpress} on PHP {php}, and has the link key.', values);
};

/** Versions that cannot work together do not get this far: the plugin refuses the call, and says which is older. */
export const checkPlugin: Check = ({ site }) => {
  if (!site) return NEEDS_WORDPRESS;
  const values = { plugin: site.pluginVersion, bridge: VERSION };
  const order = site.pluginVersion.localeCompare(VERSION, 'en', { numeric: true });
  if (order === 0) return ok('Version {bridge}, the same as the bridge.', values);
  return order < 0
    ? warning(
        'The plugin is {plugin} and the bridge {bridge}. They work together. Upgrade the plugin on the Plugins screen.',
        values,
      )
    : warning(
        'The plugin is {plugin} and the bridge {bridge}. They work together. Upgrade the bridge.',
        values,
      );
};

export const checkSiteClock: Check = ({ site }) =>
  site ? compareClocks(Date.parse(site.now), site.answeredAt) : NEEDS_WORDPRESS;

export const checkOutside: Check = async ({ site }) => {
  if (!site) return NEEDS_WORDPRESS;
  const url = `${new URL(site.webhookUrl).protocol}//${site.home}/`;
  const off = (detail: string) =>
    warning(
      'The check for stale caches is off. Let the bridge reach {url} as a reader does.',
      { url },
      { detail },
    );
  const reader = new Reader();
  try {
    if (!(await reader.open(url, site.home))) return off('It redirects to another host.');
    return ok('Withdrawn and corrected stories are checked at {url}', { url });
  } catch (thrown) {
    return off(BridgeError.from(thrown).message);
  } finally {
    await reader.close();
  }
};
