import { request } from 'undici';
import { newDispatcher } from '../../config/dispatcher.ts';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { AgencyApi } from '../../sources/yha/api.ts';
import { type Check, compareClocks, ok, skipped, warning } from './check.ts';

const NO_API = 'YHA_API_URL is not set';

/** The API has no ping, so the feed stands in for one. */
export const checkApi: Check = async ({ config, profile }) => {
  if (!config.api)
    return skipped(`${NO_API}: there is no feed, and a story that comes without its text fails.`);
  const api = new AgencyApi({ ...config.api, profile });
  try {
    await api.fetchFeedPage(null, new AbortController().signal);
    return ok(`${config.api.url} accepts the key, and its feed can be read.`);
  } catch (thrown) {
    const { code, message } = BridgeError.from(thrown);
    if (code !== 'api_not_found') throw thrown;
    return warning(`${message} Webhooks work without the feed, but the key could not be tried.`);
  } finally {
    await api.close();
  }
};

/** WordPress often shares the bridge's machine, and then its clock proves nothing. */
export const checkAgencyClock: Check = async ({ config }) => {
  if (!config.api) return skipped(`${NO_API}.`);
  const signal = AbortSignal.timeout(LIMITS.apiReplyMs);
  const dispatcher = newDispatcher();
  const reply = await request(config.api.url, { method: 'HEAD', signal, dispatcher }).catch(() => null);
  await dispatcher.destroy();
  const theirTime = Date.parse(String(reply?.headers.date));
  if (Number.isNaN(theirTime)) return skipped('The API did not tell its time.');
  return compareClocks("the agency's", theirTime, Date.now());
};
