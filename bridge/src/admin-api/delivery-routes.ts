import { z } from 'zod';
import type { DeliveryFilter, DeliveryRow } from '../protocol/admin.ts';
import type { Delivery, Refusal } from '../model/delivery.ts';
import { instant, instantOrNull } from '../model/instant.ts';
import { replayDelivery } from '../stories/actions.ts';
import { LIST_FILTER, NOTHING, pageOf } from './replies.ts';
import { type AdminCall, AdminRefusal, type ScreenRoutes } from './route.ts';

const ONE_DELIVERY = z.object({ id: z.int() });

function fromDelivery({
  id,
  receivedAt,
  source,
  webhookId,
  type,
  trial,
  subject,
  repeats,
  failure,
  context,
}: Delivery): DeliveryRow {
  const at = instant(receivedAt);
  return {
    id,
    at,
    source,
    webhookId: webhookId ?? context.headers?.deliveryId?.toString() ?? null,
    type,
    trial,
    subject: subject?.key ?? null,
    repeats,
    failure,
    refusal: null,
  };
}

function fromRefusal({ at, source, webhookId, reason }: Refusal, id: number): DeliveryRow {
  const unread = { type: '', trial: false, subject: null, repeats: 0, failure: null };
  return { id, at: instant(at), source, webhookId, refusal: reason, ...unread };
}

function slice({ view, search }: DeliveryFilter, { bridge, user }: AdminCall, offset: number, limit: number) {
  const { deliveryLog, refusals } = bridge.services.store;
  const withShop = user?.administrator ?? false;
  if (view !== 'refused') {
    return deliveryLog
      .slice({ failedOnly: view === 'failed', key: search, withShop }, offset, limit)
      .map(fromDelivery);
  }
  return refusals
    .recent()
    .filter(
      ({ source, webhookId }) => (withShop || source !== 'woocommerce') && (!search || webhookId === search),
    )
    .map(fromRefusal)
    .slice(offset, offset + limit);
}

function requireVisible(id: number, { bridge, user }: AdminCall): void {
  const delivery = bridge.services.store.deliveries.find(id);
  if (delivery && (delivery.source !== 'woocommerce' || user?.administrator)) return;
  throw new AdminRefusal(404, 'unknown_delivery', 'There is no such delivery. It may have been pruned.');
}

export const DELIVERY_ROUTES: ScreenRoutes = {
  'deliveries/list': {
    payload: z.object({
      ...LIST_FILTER,
      view: z.enum(['accepted', 'failed', 'refused']).default('accepted'),
    }),
    handle: (filter, call) => pageOf(filter.page, (offset, limit) => slice(filter, call, offset, limit)),
  },
  'deliveries/read': {
    payload: ONE_DELIVERY,
    handle({ id }, call) {
      requireVisible(id, call);
      return { payload: call.bridge.services.store.deliveries.body(id).toString() };
    },
  },
  'deliveries/replay': {
    payload: ONE_DELIVERY,
    changes: true,
    handle({ id }, call) {
      requireVisible(id, call);
      replayDelivery(call.bridge.services.store, id, call.user?.name ?? null);
      call.bridge.intake.arrived();
      return null;
    },
  },
  activity: {
    payload: NOTHING,
    handle(_payload, { bridge }) {
      const { activity, deliveries, jobs } = bridge.services.store;
      return {
        hours: activity.lastHours(24, Date.now()),
        waiting: bridge.waiting(),
        oldestWaitingSince: instantOrNull(jobs.waiting().oldestAt ?? deliveries.oldestUnread()?.receivedAt),
      };
    },
  },
};
