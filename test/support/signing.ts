import { createHmac, randomBytes } from 'node:crypto';

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

export const unixSeconds = () => Math.floor(Date.now() / 1000);

/** Written apart from the product's signing, so that a mistake there is not repeated here. */
export function hmac(secret: string, head: string, body: string | Uint8Array) {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  return createHmac('sha256', key).update(head).update(body).digest('base64');
}
