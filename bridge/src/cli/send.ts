import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Services } from '../app/services.ts';
import { readTextFile } from '../config/text-file.ts';
import { BridgeError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { YHA } from '../model/source.ts';
import { readShopEvent } from '../sources/woocommerce/read.ts';
import { webhookKeysOf } from '../sources/yha/source.ts';
import { isServing } from '../store/serving-lock.ts';
import { followWork, waitOption } from './database/follow-work.ts';
import { withServices } from './database/open-services.ts';
import { type Report, reporting } from './output/report.ts';
import { previewDocument, sendDocument } from './sending/document.ts';
import { previewPayload } from './sending/preview.ts';
import {
  deliver,
  doorUrl,
  signAsAgency,
  signShopEvent,
  type Way,
  wayToBridge,
} from '../app/webhook-sender.ts';

interface SendOptions {
  dryRun?: boolean;
  via: 'bridge' | 'wordpress';
  id?: string;
  shopTopic?: string;
  source: string;
  wait: number;
}

function readPayload(file: string): Buffer {
  if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LIMITS.deliveryBytes) {
    const message = `${file} is over the limit of ${LIMITS.deliveryBytes / 2 ** 20} MiB for one delivery.`;
    throw new BridgeError('too_large', 'permanent', message);
  }
  const text = readTextFile(file);
  if (text.trim() === '') throw new BridgeError('empty_file', 'permanent', `${file} is empty.`);
  return Buffer.from(text);
}

function sign({ config: { shopSecret }, catalog }: Services, id: string, body: Buffer, shopTopic?: string) {
  const webhookKeys = webhookKeysOf(catalog.find(YHA.id));
  if (!shopTopic && webhookKeys) return signAsAgency(webhookKeys[0], id, body);
  if (!shopTopic) {
    throw new BridgeError('agency_off', 'permanent', 'YHA is off. Set YHA_WEBHOOK_SIRRI, or give --source.');
  }
  if (shopSecret !== null) return signShopEvent(shopSecret, id, shopTopic, body);
  throw new BridgeError('shop_off', 'permanent', 'The WooCommerce route is off. Set WC_WEBHOOK_SECRET.');
}

function previewShopEvent(topic: string, body: Buffer): Report {
  const event = readShopEvent(topic, body);
  if ('code' in event) return { json: { failure: event }, lines: [event.message], failed: true };
  const line = `It reads as ${topic} for ${event.resource}. Nothing was sent.`;
  return { json: { topic, resource: event.resource }, lines: [line] };
}

function sendPayload(
  body: Buffer,
  { via, id = `send_${randomUUID()}`, shopTopic, wait }: SendOptions,
): Promise<Report> {
  return withServices(async (services) => {
    const { config, store } = services;
    if (!isServing(config.dataDir)) {
      const message = 'The bridge is not running. Start it with "yha-bridge serve", or add --dry-run.';
      throw new BridgeError('not_serving', 'permanent', message);
    }
    const way: Way = via === 'bridge' ? wayToBridge(config) : { url: config.wordpressUrl };
    const url = doorUrl(way.url, shopTopic ? 'woocommerce' : 'bildirim');
    const answer = await deliver(url, sign(services, id, body, shopTopic), way.dispatcher);
    const delivery = shopTopic ? store.shop.lastWebhook(id) : store.deliveries.findByWebhookId(id);
    if (answer.verdict === null || answer.status !== 200 || !delivery) {
      const message = `The delivery was not stored here. ${url} answered ${answer.text}\nRun "yha-bridge doctor".`;
      throw new BridgeError('not_delivered', 'permanent', message);
    }

    const work = { deliveries: [delivery.id], keys: [] };
    const { json, lines, failed } = await followWork(store, config.dataDir, work, wait);
    const verdict = answer.verdict === 'duplicate' ? 'Not stored again: it repeats' : 'Stored as';
    return {
      json: { verdict: answer.verdict, delivery: delivery.id, webhookId: id, ...json },
      lines: [`${verdict} delivery ${delivery.id}, with the webhook-id ${id}.`, ...lines],
      failed,
    };
  });
}

function send(file: string, options: SendOptions): Promise<Report> {
  const { source, dryRun, wait } = options;
  if (source !== YHA.id) return dryRun ? previewDocument(file, source) : sendDocument(file, source, wait);
  const body = readPayload(file);
  if (!dryRun) return sendPayload(body, options);
  return options.shopTopic
    ? Promise.resolve(previewShopEvent(options.shopTopic, body))
    : previewPayload(body);
}

function headerValue(text: string): string {
  if (/^[\x21-\x7e]+$/.test(text)) return text;
  throw new InvalidArgumentError('It must be ASCII, without spaces.');
}

export function addCommand(program: Command): void {
  program
    .command('send')
    .summary('sign and deliver a payload, or show what it would become')
    .description(
      "Signs a payload with the agency's secret, delivers it and reports what became of it. It counts as the " +
        "agency's own word: a story may be published, and a cancellation is final. Try --dry-run first.",
    )
    .argument('<file>', "one webhook's JSON body, or a document of another source")
    .addOption(
      new Option('--source <id>', 'give the file to this source, as if it had arrived')
        .default(YHA.id)
        .conflicts(['via', 'id', 'shopTopic']),
    )
    .option('--dry-run', 'show the mapping and the post, and change nothing')
    .addOption(
      new Option('--via <door>', 'where to deliver it').choices(['bridge', 'wordpress']).default('bridge'),
    )
    .option('--id <webhook-id>', 'a new one unless given', headerValue)
    .option(
      '--shop-topic <topic>',
      'send it as WooCommerce would, under a topic such as order.updated',
      headerValue,
    )
    .addOption(waitOption())
    .action(reporting(send));
}
