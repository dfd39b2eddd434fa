import { z } from 'zod';
import type { LoggedError, NamedFinding } from '../../model/upkeep.ts';
import { instant, nothing } from '../values.ts';
import { type AdminRoutes, failure, fromModel } from './route.ts';

const backupFile = z.object({ name: z.string(), at: instant, bytes: z.int() });
export type BackupFile = z.infer<typeof backupFile>;

const upkeep = z.object({
  /** The findings so far of the latest run of the checks. */
  checks: z.object({ isRunning: z.boolean(), findings: z.array(fromModel<NamedFinding>()) }),
  /** The newest first. */
  errors: z.array(fromModel<LoggedError>()),
  dataDir: z.string(),
  backups: z.object({ files: z.array(backupFile), nextAt: instant, failure: failure.nullable() }),
  /** The copy without secrets. */
  download: z.object({ isPreparing: z.boolean(), file: backupFile.nullable(), failure: failure.nullable() }),
});
export type UpkeepStatus = z.infer<typeof upkeep>;

const start = { payload: nothing, result: z.null(), administratorsOnly: true, changes: true } as const;

/** The checks call WordPress and a copy takes a while, so each is only started, and `upkeep/read` follows it. */
export const UPKEEP_ROUTES = {
  'upkeep/read': {
    payload: nothing,
    result: upkeep,
    resultOnScreen: upkeep.extend({ downloadUrl: z.string().nullable() }),
    administratorsOnly: true,
  },
  'upkeep/check': start,
  'upkeep/prepare-download': start,
} satisfies AdminRoutes;
