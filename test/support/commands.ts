import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { Bridge, type Environment } from './bridge.ts';
import { freePort } from './net.ts';

/** The command in an empty folder, for one test, with no variable set but those given. */
export async function freshInstall(env: Environment = {}) {
  const bridge = new Bridge(await freePort(), env);
  onTestFinished(() => bridge.remove());
  return bridge;
}

/** Runs a command with `--json`, and gives what it printed beside its exit code. */
export async function runJson(bridge: Bridge, args: string[], env?: Environment) {
  const { code, stdout } = await bridge.run([...args, '--json'], env);
  return { ...JSON.parse(stdout), exit: code };
}

/** Saves a file in the folder where commands run: text and bytes as they are, anything else as JSON. */
export function saveFile(bridge: Bridge, name: string, content: string | object) {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  const file = path.join(bridge.folder, name);
  fs.writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  return file;
}

export const asOnWindows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;
