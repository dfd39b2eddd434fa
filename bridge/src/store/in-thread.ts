import { Worker } from 'node:worker_threads';
import { BridgeError, type Failure } from '../model/errors.ts';
import type { Tasks } from './file-thread.ts';

/**
 * Runs a task of `backup.ts` without holding up deliveries. Unlike a child process, a thread cannot outlive the bridge
 * and keep its database open.
 */
export function inThread<Task extends keyof Tasks>(task: Task, ...inputs: Parameters<Tasks[Task]>) {
  return new Promise<void>((resolve, reject) => {
    new Worker(new URL('./file-thread.js', import.meta.url), { workerData: { task, inputs }, execArgv: [] })
      .on('message', ({ code, message }: Failure) => reject(new BridgeError(code, 'permanent', message)))
      .on('error', reject)
      .on('exit', (code) =>
        code === 0 ? resolve() : reject(new Error(`Its thread ended with code ${code}.`)),
      );
  });
}
