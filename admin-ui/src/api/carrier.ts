import { addQueryArgs } from '@wordpress/url';
import type { CarrierFlag } from '../../../bridge/src/protocol/link.ts';
import { call } from './beat.ts';

export type { CarrierFlag };

/** A post with a flag for each changed story whose words or photos it carries. */
export interface FlaggedPost {
  id: number;
  title: string;
  editUrl: string | null;
  flags: CarrierFlag[];
}

const path = '/yha-haber/v1/carrier';

export function readFlags(postId: number): Promise<FlaggedPost> {
  return call({ path: addQueryArgs(path, { postId }), method: 'GET' });
}

export function markSeen(postId: number, { passages }: CarrierFlag): Promise<FlaggedPost> {
  return call({ path, method: 'POST', data: { postId, seen: passages.map(({ id }) => id) } });
}
