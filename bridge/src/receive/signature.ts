import { createHmac } from 'node:crypto';
import { LIMITS } from '../model/limits.ts';
import { sameSignature } from '../model/same-signature.ts';

export interface SignedRequest {
  id: string;
  timestamp: string;
  /** The `webhook-signature` header: one or more `v1,<base64>`, separated by spaces. */
  signatures: string;
  body: Uint8Array;
}

export type SignatureVerdict = 'valid' | 'bad_signature' | 'clock_skew';

/** The Standard Webhooks signature. Node reads headers as Latin-1, which gives back the bytes that were sent. */
export function signWebhook(key: Buffer, { id, timestamp, body }: Omit<SignedRequest, 'signatures'>): string {
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.`, 'latin1').update(body).digest('base64')}`;
}

/** The signature is checked before the time, so that a wrong clock is never taken for a wrong secret. */
export function verifyWebhook(request: SignedRequest, keys: Buffer[], nowMs: number): SignatureVerdict {
  if (!/^\d{1,12}$/.test(request.timestamp)) return 'bad_signature';
  const offered = request.signatures.split(' ');
  const matches = keys.some((key) => {
    const expected = signWebhook(key, request);
    return offered.some((signature) => sameSignature(signature, expected));
  });
  if (!matches) return 'bad_signature';
  const skewSeconds = Math.floor(nowMs / 1000) - Number(request.timestamp);
  return Math.abs(skewSeconds) > LIMITS.signatureToleranceSeconds ? 'clock_skew' : 'valid';
}
