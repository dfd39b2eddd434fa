/** The process that `inChild` starts. It does one task, and prints its failure if there is one. */
import { BridgeError, toFailure } from '../model/errors.ts';
import { checkDatabaseFile, copyDatabase } from './backup.ts';

const TASKS = { checkDatabaseFile, copyDatabase };
export type Tasks = typeof TASKS;

const [task, ...inputs] = JSON.parse(process.argv[2] ?? '') as [keyof Tasks, ...unknown[]];
try {
  Reflect.apply(TASKS[task], null, inputs);
} catch (thrown) {
  process.stdout.write(JSON.stringify(toFailure(BridgeError.from(thrown))));
}
