import type { Config } from '../../config/config.ts';
import type { Attempts } from '../../queue/attempts.ts';
import type { Site } from '../../wordpress/site.ts';
import type { Source, SourceContext } from '../source.ts';
import { findShopAlerts } from './alerts.ts';
import { CatchUp } from './catch-up.ts';
import { takeInFromShop } from './intake.ts';
import { shopLane } from './lane.ts';
import { shopSender } from './sender.ts';

/** A shop's events are no stories, so it has a lane of its own that passes them to WordPress as they are. */
export function shopSource(
  context: SourceContext,
  { shopSecret, shopApi }: Pick<Config, 'shopSecret' | 'shopApi'>,
  site: Site,
  attempts: Attempts,
): Source {
  const { store } = context;
  return {
    id: 'woocommerce',
    channels: ['woocommerce'],
    read: (delivery, body) => takeInFromShop(store, delivery, body),
    senders: [shopSender(shopSecret)],
    parts: [shopLane(context, site, attempts), ...(shopApi ? [new CatchUp(context, shopApi)] : [])],
    findAlerts: () => (shopSecret === null ? [] : findShopAlerts(store)),
  };
}
