import { pino } from 'pino';
import { openServices, type Services } from '../../app/services.ts';
import { readConfig } from '../../config/config.ts';
import { readEnvironment } from '../../config/environment.ts';
import { type Opening, requireDatabase } from './open-store.ts';

/** For the commands that call WordPress. */
export async function withServices<Result>(
  use: (services: Services) => Promise<Result>,
  { create = false }: Opening = {},
): Promise<Result> {
  const config = readConfig(readEnvironment());
  if (!create) requireDatabase(config.dataDir);
  const services = openServices(config, pino({ enabled: false }));
  try {
    return await use(services);
  } finally {
    await services.close();
  }
}
