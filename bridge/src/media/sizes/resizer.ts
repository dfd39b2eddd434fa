import { type ChildProcess, fork } from 'node:child_process';
import os from 'node:os';
import type { Request, Tasks } from './process.ts';

/** An idle process holds about 100 MB, and a new one starts in a fraction of a second, during the photo's download. */
const IDLE_MS = 60_000;
const LONGEST_TASK_MS = 120_000;
const THREADS = Math.min(os.availableParallelism(), 4);

interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}

/**
 * Runs sharp in a process of its own, at a lower priority. Deliveries are answered first however busy it is,
 * and a photo that crashes the decoder takes nothing else with it.
 */
export class Resizer {
  #child: ChildProcess | null = null;
  #timer: NodeJS.Timeout | undefined;
  #lastId = 0;
  readonly #waiting = new Map<number, (reply: Reply) => void>();

  /** Call it when a photo is on its way, so that the process is ready by then. */
  start(): ChildProcess {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(), this.#waiting.size > 0 ? LONGEST_TASK_MS : IDLE_MS).unref();
    return (this.#child ??= this.#fork());
  }

  run<Task extends keyof Tasks>(task: Task, ...inputs: Parameters<Tasks[Task]>) {
    return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) => {
      const request: Request = { id: ++this.#lastId, task, inputs };
      this.#waiting.set(request.id, ({ result, error }) => {
        this.#waiting.delete(request.id);
        if (error === undefined) resolve(result as Awaited<ReturnType<Tasks[Task]>>);
        else reject(new Error(error));
      });
      this.start().send(request, () => {});
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#child?.kill('SIGKILL');
  }

  #fork(): ChildProcess {
    // It gets none of the bridge's secrets. One arena keeps glibc from holding on to each thread's freed pixels.
    const { PATH, SystemRoot, LD_LIBRARY_PATH } = process.env;
    const env = {
      PATH,
      SystemRoot,
      LD_LIBRARY_PATH,
      UV_THREADPOOL_SIZE: String(THREADS),
      MALLOC_ARENA_MAX: '1',
    };
    const child = fork(new URL('./process.js', import.meta.url), {
      env,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let complaint = '';
    const ended = () => {
      if (this.#child !== child) return;
      this.#child = null;
      const error = /^\w*Error.*$/m.exec(complaint)?.[0] ?? 'The resizing process ended.';
      for (const [id, settle] of this.#waiting) settle({ id, error });
    };
    child.stderr?.on('data', (text) => (complaint = (complaint + text).slice(-4000)));
    child.on('error', ended).on('close', ended);
    child.on('spawn', () =>
      os.setPriority(
        child.pid as number,
        Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL),
      ),
    );
    child.on('message', (reply: Reply) => {
      this.#waiting.get(reply.id)?.(reply);
      this.start();
    });
    return child;
  }
}
