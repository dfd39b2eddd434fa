import { createHash } from 'node:crypto';
import type { Failure } from '../../model/errors.ts';
import type { ShopEvent } from '../../model/shop.ts';
import { isObject, type JsonObject, parseJson } from '../json.ts';

/** No failure quotes the payload: it is personal, and failures are logged. */
export function readShopEvent(topic: string, body: Uint8Array): ShopEvent | Failure {
  const [, kind] = /^([a-z][a-z_]*)\.\S+$/.exec(topic) ?? [];
  if (!kind) {
    const message =
      'X-WC-Webhook-Topic is missing, or is not a topic such as order.updated. Let it through the proxy.';
    return { code: 'no_topic', message };
  }
  const { value: payload, fault } = parseJson(body);
  if (fault !== null || !isObject(payload)) {
    const message =
      'The payload is not a JSON object in UTF-8 of ordinary depth. Look for a plugin that alters it.';
    return { code: 'bad_json', message };
  }
  if (kind === 'action') return { topic, resource: topic, state: null };

  const id = String(payload.id);
  if (!/^\d{1,18}$/.test(id)) return whyNoId(payload);
  const state = { modifiedAt: readGmt(payload.date_modified_gmt), digest: digestOf(payload) };
  return { topic, resource: `${kind}:${id}`, state };
}

/** The shop writes these times without a zone. */
export function readGmt(time: unknown): number | null {
  if (typeof time !== 'string') return null;
  return Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`) || null;
}

function whyNoId(payload: JsonObject): Failure {
  if (typeof payload.code === 'string' && isObject(payload.data)) {
    return {
      code: 'shop_sent_error',
      message:
        `The shop sent an error with status ${Number(payload.data.status)} in the place of the resource. ` +
        'If the user who made the webhook was deleted, make the webhook again.',
    };
  }
  return {
    code: 'no_id',
    message: 'The payload has no "id". Set the webhook\'s API version to WP REST API v3.',
  };
}

/** The same for the same data, however it is spaced, escaped or ordered. `_links` differs between replies. */
function digestOf(payload: JsonObject): string {
  const canonical = JSON.stringify(payload, (name, value: unknown) => {
    if (name === '_links') return undefined;
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });
  return createHash('sha256').update(canonical).digest('base64');
}
