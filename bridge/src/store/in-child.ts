import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { BridgeError, type Failure } from '../model/errors.ts';
import type { Tasks } from './file-process.ts';

/**
 * Runs a task of `backup.ts` without holding up deliveries. A thread would not do: shared hosts limit a process's
 * address space, and a thread that does not fit in it ends the whole bridge. It settles only when the child has
 * gone, also after `signal`, so the caller can then clear away what the child wrote.
 */
export async function inChild<Task extends keyof Tasks>(
  task: Task,
  inputs: Parameters<Tasks[Task]>,
  signal?: AbortSignal,
) {
  const script = fileURLToPath(new URL('./file-process.js', import.meta.url));
  // It gets none of the bridge's secrets.
  const { PATH, SystemRoot, LD_LIBRARY_PATH } = process.env;
  const running = promisify(execFile)(process.execPath, [script, JSON.stringify([task, ...inputs])], {
    env: { PATH, SystemRoot, LD_LIBRARY_PATH },
  });
  const kill = () => running.child.kill('SIGKILL');
  signal?.addEventListener('abort', kill);
  const { stdout } = await running.finally(() => signal?.removeEventListener('abort', kill));
  if (stdout === '') return;
  const { code, message } = JSON.parse(stdout) as Failure;
  throw new BridgeError(code, 'permanent', message);
}
