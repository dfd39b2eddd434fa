/** The thread that `inThread` starts. It does one task and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { BridgeError, type Failure, toFailure } from '../model/errors.ts';
import { checkDatabaseFile, copyDatabase } from './backup.ts';

const TASKS = { checkDatabaseFile, copyDatabase };
export type Tasks = typeof TASKS;

const { task, inputs } = workerData as { task: keyof Tasks; inputs: unknown[] };
try {
  Reflect.apply(TASKS[task], null, inputs);
} catch (thrown) {
  parentPort?.postMessage(toFailure(BridgeError.from(thrown)) satisfies Failure);
}
