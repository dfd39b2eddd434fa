import { execFile, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import { checkSettings } from '../../bridge/src/model/check-settings.ts';
import { openStore } from '../../bridge/src/store/store.ts';
import { BUNDLE } from './bundle.ts';
import { newFolder, readIfPresent, removeFolder } from './folders.ts';
import { linkHeaders, readReply, type Signing } from './link-client.ts';
import { inProject, WORKING_TREE } from './paths.ts';
import { ask, spawnNode, stopProcess, untilReady } from './processes.ts';
import { aheadMs, followClock } from './time.ts';
import { until } from './wait.ts';

/** Undefined leaves a variable unset. */
export type Environment = Record<string, string | undefined>;

const CLOCK = new URL('bridge-clock.js', import.meta.url).href;
/** A command ends before the optimising compiler has paid for its work. */
const SHORT_LIVED = ['--no-opt', '--single-threaded'];
/** Node 22 and later keep compiled code here, which shortens each start. */
const COMPILED = inProject('node_modules/.cache/yha-test/compiled');
const ADMINISTRATOR = { id: 1, name: 'administrator', administrator: true };

/** The built `yha-bridge` command, with a folder and an environment of its own. */
export class Bridge {
  readonly folder = newFolder('bridge');
  readonly url: string;
  /** A change applies from the next start or command. */
  readonly env: Environment;
  /** The site's identity, with which `admin` signs. */
  home: string | null = null;
  private readonly logFile = path.join(this.folder, 'bridge.log');
  private child?: ChildProcess;

  constructor(
    port: number,
    env: Environment,
    /** A change applies from the next start or command. */ public product = WORKING_TREE,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    const own = { YHA_BRIDGE_PORT: String(port), YHA_DATA_DIR: path.join(this.folder, 'data') };
    this.env = { PATH: process.env.PATH, ...own, ...env };
  }

  private get command() {
    const built = this.product === WORKING_TREE && process.env.YHA_TEST_BUNDLE ? BUNDLE : 'bridge/dist';
    return ['--import', CLOCK, path.join(this.product, built, 'cli/main.js')];
  }

  private get envOnTime() {
    return { ...this.env, YHA_TEST_AHEAD_MS: String(aheadMs()), NODE_COMPILE_CACHE: COMPILED };
  }

  get pid() {
    return this.child?.pid;
  }

  async start() {
    const child = spawnNode([...this.command, 'serve'], this.logFile, {
      cwd: this.folder,
      env: this.envOnTime,
    });
    this.child = child;
    child.on(
      'exit',
      followClock({ moveTo: (moveToMs) => ask(child, { moveToMs }), settle: () => ask(child, {}) }),
    );
    await untilReady(child, this.logFile, () => this.health());
  }

  /** Sends SIGTERM and gives the exit code. */
  async stop() {
    return this.child && stopProcess(this.child, 'SIGTERM');
  }

  /** `kill -9`. */
  async kill() {
    if (this.child) await stopProcess(this.child, 'SIGKILL');
  }

  /** `kill -9`, then a start. */
  async restart() {
    await this.kill();
    await this.start();
  }

  /** Runs a command to its end, whatever its exit code. */
  run(args: string[], env: Environment = {}) {
    const options = {
      cwd: this.folder,
      env: { ...this.envOnTime, ...env },
      maxBuffer: Infinity,
      timeout: 100_000,
    };
    return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
      const child = execFile(
        process.execPath,
        [...SHORT_LIVED, ...this.command, ...args],
        options,
        (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
      );
    });
  }

  /** Changes settings as `settings set` does. A command for each would take longer than most tests. */
  async set(settings: Record<string, unknown>) {
    if (this.product !== WORKING_TREE) return this.setByCommand(settings);
    const check = checkSettings(settings);
    if (!check.ok) throw new Error(`The settings were refused: ${JSON.stringify(check.problems)}`);
    const store = openStore(this.env.YHA_DATA_DIR!);
    try {
      store.settings.change(check.changes);
    } finally {
      store.close();
    }
  }

  private async setByCommand(settings: Record<string, unknown>) {
    for (const [key, value] of Object.entries(settings)) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      const { code, stderr } = await this.run(['settings', 'set', key, text]);
      if (code !== 0) throw new Error(`Could not set ${key}: ${stderr}`);
    }
  }

  /** Calls the admin API in the plugin's place. `route` is what follows `admin/`. */
  async admin(
    route: string,
    payload: unknown = {},
    options: Partial<Signing> & { user?: object | null } = {},
  ) {
    const { user = ADMINISTRATOR, ...signing } = options;
    const body = JSON.stringify({ user, payload });
    const usual = { key: this.env.YHA_LINK_KEY!, route: `admin/${route}`, home: this.home };
    const signed = linkHeaders({ direction: 'to-bridge', ...usual, ...signing }, body);
    const headers = { ...signed, 'content-type': 'application/json' };
    return readReply(await fetch(`${this.url}/admin/${route}`, { method: 'POST', headers, body }));
  }

  /** Null while it does not answer. */
  health() {
    return fetch(`${this.url}/healthz`)
      .then((reply) => reply.json() as Promise<{ ok: boolean; waiting: number }>)
      .catch(() => null);
  }

  /** Waits until no work is due, running or awaiting a retry. */
  async idle(seconds = 90) {
    try {
      await until('the bridge is idle', async () => (await this.health())?.waiting === 0, seconds);
    } catch (error) {
      throw new Error(`The bridge's log ends:\n${this.log().slice(-3000)}`, { cause: error });
    }
  }

  log() {
    return readIfPresent(this.logFile);
  }

  async remove() {
    await this.kill();
    removeFolder(this.folder);
  }
}
