import type { Request } from 'express';
import { clock } from '../model/clock.ts';
import { LIMITS } from '../model/limits.ts';
import { sameSignature } from '../model/same-signature.ts';
import { LINK_PROTOCOL } from '../protocol/link.ts';
import type { Store } from '../store/store.ts';
import { signCall } from '../wordpress/link-signature.ts';
import { AdminRefusal } from './route.ts';

/** Refuses a call that is not a fresh one from the paired site. Returns its nonce. */
export function authenticate(
  store: Store,
  linkKey: Buffer,
  request: Request,
  route: string,
  body: Buffer,
): string {
  const header = (name: string) => request.get(`x-yha-${name}`) ?? '';
  const stamp = { timestamp: header('timestamp'), nonce: header('nonce'), home: header('home') };

  if (!sameSignature(header('signature'), signCall(linkKey, 'to-bridge', route, stamp, body))) {
    throw new AdminRefusal(
      401,
      'bad_signature',
      'The signature does not match. Give both sides one YHA_LINK_KEY.',
    );
  }
  if (!(Math.abs(clock.now() / 1000 - Number(stamp.timestamp)) <= LIMITS.signatureToleranceSeconds)) {
    throw new AdminRefusal(
      401,
      'clock_skew',
      'The clocks of WordPress and the bridge differ. Set both by NTP.',
    );
  }
  const home = decodeURIComponent(stamp.home);
  const pinned = store.facts.get('home');
  if (pinned === null && home !== '') {
    store.facts.set('home', home);
  } else if (pinned !== home) {
    const message = `The bridge is paired with "${pinned}". Run "yha-bridge relink" if that site has moved.`;
    throw new AdminRefusal(409, 'site_mismatch', message);
  }
  return stamp.nonce;
}

export function requireProtocol(request: Request): void {
  const protocol = Number(request.get('x-yha-protocol'));
  if (protocol !== LINK_PROTOCOL) {
    const older = protocol > LINK_PROTOCOL ? 'bridge' : 'plugin';
    throw new AdminRefusal(
      409,
      'protocol_mismatch',
      `The two sides are of different versions. Upgrade the ${older}.`,
    );
  }
}
