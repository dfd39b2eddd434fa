import { splitList } from '../../config/values.ts';
import { maskOf, Secrets } from '../../sources/secrets.ts';
import type { Services } from '../services.ts';

/** A shorter one could be any word or figure. Where an address holds it, `Secrets` still finds it. */
const SHORTEST_SECRET = 6;

/** The bridge's own messages hold no secret, but an error may quote what a library or another server said. */
export function maskFor({ config, store, catalog }: Pick<Services, 'config' | 'store' | 'catalog'>) {
  const entries = store.sources.listed().flatMap(({ id }) => catalog.find(id)?.entry ?? []);
  const inAddresses = entries.map((entry) => new Secrets(entry));
  const { linkKey, alertWebhookUrl, notifyWebhookUrl, telegram, metricsToken, shopSecret, shopApi } = config;
  const literals = [
    ...[linkKey.toString('base64'), alertWebhookUrl, notifyWebhookUrl, telegram?.token, metricsToken],
    ...[shopSecret, shopApi?.key, shopApi?.secret],
    ...entries.flatMap(({ password, apiKey, secret = '', query }) => [
      ...[password, query?.password, apiKey, secret],
      ...splitList(secret),
    ]),
  ]
    .filter((secret): secret is string => (secret?.length ?? 0) >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);

  return (text: string): string =>
    literals.reduce(
      (masked, secret) => masked.replaceAll(secret, maskOf('value')),
      inAddresses.reduce((masked, secrets) => secrets.maskText(masked), text),
    );
}
