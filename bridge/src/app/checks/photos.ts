import { Resizer } from '../../media/sizes/resizer.ts';
import { type Check, ok, warning } from './check.ts';
import { callSite, NEEDS_WORDPRESS } from './site.ts';

const TYPICAL_PHOTO = { width: 2400, height: 1600, mime: 'image/jpeg', orientation: 1 };
const USUAL_UPLOAD_BYTES = 8 * 2 ** 20;

export const checkPhotoSizes: Check = async ({ config, site, withStore }) => {
  if (!site) return NEEDS_WORDPRESS;
  if ((await withStore(({ settings }) => settings.readOne('photoSizes'))) === 'wordpress')
    return ok('PHP makes the sizes of photos, as the settings say.');
  const fault = await faultInLoading();
  if (fault)
    return warning(
      'PHP makes the sizes of photos, which is several times slower, since sharp cannot be loaded. Install yha-bridge again on this machine.',
      {},
      { detail: fault },
    );
  const { result: order } = await callSite(config, site.home, 'asset/sizes', TYPICAL_PHOTO);
  if ('declined' in order)
    return warning(
      'PHP makes the sizes of photos, which is several times slower.',
      {},
      { detail: order.declined },
    );
  return order.maxRequestBytes > 0 && order.maxRequestBytes < USUAL_UPLOAD_BYTES
    ? warning(
        'The bridge makes the sizes of photos, but PHP makes those that do not fit its post_max_size. Raise that.',
      )
    : ok('The bridge makes the sizes of photos: {sizes} of a 2400×1600 one.', {
        sizes: order.recipes.length,
      });
};

async function faultInLoading(): Promise<string | null> {
  const resizer = new Resizer();
  try {
    await resizer.run('load');
    return null;
  } catch (thrown) {
    return (thrown as Error).message;
  } finally {
    resizer.stop();
  }
}
