import { BridgeError, toFailure } from '../../model/errors.ts';
import type { CheckName, Finding, NamedFinding } from '../../model/upkeep.ts';
import { checkAgencyClock, checkApi, checkMediaHosts } from './agency.ts';
import { checkBackups, checkBridge, checkDatabase, checkEnvFile } from './bridge.ts';
import type { Check, Examination, Installation } from './check.ts';
import { checkDoor } from './door.ts';
import { checkPhotoSizes } from './photos.ts';
import { checkShopApi, checkShopDoor } from './shop.ts';
import { checkOutside, checkPlugin, checkSiteClock, checkWordPress } from './site.ts';
import { checkSources } from './sources.ts';

/** In order: a check may use what an earlier one learned. */
const CHECKS: Record<CheckName, Check> = {
  configuration: checkEnvFile,
  database: checkDatabase,
  backups: checkBackups,
  bridge: checkBridge,
  wordpress: checkWordPress,
  plugin: checkPlugin,
  'site clock': checkSiteClock,
  api: checkApi,
  'agency clock': checkAgencyClock,
  'media hosts': checkMediaHosts,
  'photo sizes': checkPhotoSizes,
  'outside check': checkOutside,
  'webhook audit': checkDoor,
  sources: checkSources,
  'shop webhook': checkShopDoor,
  'shop api': checkShopApi,
};

export const findingFor = (thrown: unknown): Finding => ({
  status: 'failed',
  remarks: [{ failure: toFailure(BridgeError.from(thrown)) }],
});

export async function* examine(installation: Installation): AsyncGenerator<NamedFinding> {
  const examination: Examination = { ...installation, home: null, site: null };
  for (const [name, check] of Object.entries(CHECKS) as [CheckName, Check][]) {
    const run = async () => check(examination);
    yield { name, ...(await run().catch(findingFor)) };
  }
}
