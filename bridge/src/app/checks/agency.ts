import { request } from 'undici';
import { newDispatcher } from '../../config/dispatcher.ts';
import { clock } from '../../model/clock.ts';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { hostsToAllow } from '../../sources/yha/media-hosts.ts';
import { changeProfile } from '../../sources/yha/profile.ts';
import { eventIn } from '../../sources/yha/read.ts';
import { agencyApiOf } from '../../sources/yha/source.ts';
import { type Check, compareClocks, ok, skipped, warning } from './check.ts';

const SAMPLES_FOR_HOSTS = 50;

/** The API has no ping, so the feed stands in for one. */
export const checkApi: Check = async ({ agency, profile }) => {
  const api = agencyApiOf(agency, profile);
  if (!api)
    return skipped(
      'YHA has no API address and key: there is no feed, and a story that comes without its text fails.',
    );
  try {
    await api.fetchFeedPage(null, new AbortController().signal);
    return ok('{url} accepts the key, and its feed can be read.', { url: api.base.origin });
  } catch (thrown) {
    const { code, message } = BridgeError.from(thrown);
    if (code !== 'api_not_found') throw thrown;
    return warning(
      'The API has no feed. Webhooks work without the feed, but the key could not be tried.',
      {},
      { detail: message },
    );
  } finally {
    await api.close();
  }
};

/** WordPress often shares the bridge's machine, and then its clock proves nothing. */
export const checkAgencyClock: Check = async ({ agency }) => {
  if (!agency?.entry.url) return skipped('YHA has no API address.');
  const signal = AbortSignal.timeout(LIMITS.apiReplyMs);
  const dispatcher = newDispatcher({ reach: agency.reach });
  const reply = await request(agency.entry.url, { method: 'HEAD', signal, dispatcher }).catch(() => null);
  await dispatcher.destroy();
  const theirTime = Date.parse(String(reply?.headers.date));
  if (Number.isNaN(theirTime)) return skipped('The API did not tell its time.');
  return compareClocks(theirTime, clock.now());
};

/** The profile cannot say where the files are, so this looks at the latest stories and trials. */
export const checkMediaHosts: Check = ({ agency, profile: base, withStore }) =>
  withStore(({ deliveryLog, deliveries, settings }) => {
    const profile = changeProfile(base, settings.readOne('profile'));
    const samples = deliveryLog.samples(SAMPLES_FOR_HOSTS);
    if (samples.length === 0) return skipped("No story has come yet. Send a trial from the agency's panel.");
    const contents = samples.map(
      (delivery) => eventIn(delivery, deliveries.body(delivery.id), profile).content,
    );
    const hosts = [...new Set(contents.flatMap((content) => hostsToAllow(content, agency?.entry)))].join(
      ', ',
    );
    if (hosts === '') return ok("The latest stories' files are all at hosts that are allowed.");
    return warning(
      "Photos or videos are at {hosts}. If that is the agency's, allow it on the Sources screen, or add it to YHA_MEDIA_HOSTS and restart the bridge.",
      { hosts },
    );
  });
