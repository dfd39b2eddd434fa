/**
 * The routes by which a plugin gets its successor. They are needed most when the two sides speak different protocols, so
 * every released plugin must go on understanding them: never change their paths, their signatures or their replies.
 */
import { createHmac } from 'node:crypto';
import { VERSION } from '../model/version.ts';
import { pluginArchive, pluginVersion } from '../wordpress/plugin-archive.ts';
import { AdminRefusal } from './route.ts';

/** Each gives the bytes of its reply. The offer has none, and tells only the version. */
export const UPDATE_ROUTES = {
  'plugin/offer': (): Uint8Array => Buffer.of(),
  'plugin/zip': pluginArchive,
};

/** The proof ties the version and the bytes to the link key and to this one call. */
export function signedUpdate(linkKey: Buffer, nonce: string, read: () => Uint8Array) {
  if (pluginVersion() !== VERSION)
    throw new AdminRefusal(
      503,
      'unavailable',
      "The bridge's files have changed since it started. Restart it.",
    );
  const zip = Buffer.from(read());
  const proof = createHmac('sha256', linkKey)
    .update(`plugin\n${nonce}\n${VERSION}\n`)
    .update(zip)
    .digest('base64');
  return { version: VERSION, zip: zip.toString('base64'), proof };
}
