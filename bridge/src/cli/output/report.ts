import type { Command } from 'commander';

/** What a command found, for a program and for a person. */
export interface Report {
  json: unknown;
  lines: string[];
  /** Makes the exit code 1. */
  failed?: boolean;
}

/** These move the cursor, start a line or reorder one. The escape that replaces them is valid in JSON too. */
const ACTS_ON_A_TERMINAL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const PROGRESS_EVERY_MS = 1000;

export function printable(line: string): string {
  return line.replace(
    ACTS_ON_A_TERMINAL,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function jsonLines(value: unknown): string[] {
  return JSON.stringify(value, null, 2).split('\n');
}

/** A command's action that prints the report of `run`, as JSON under `--json`. */
export function reporting<Args extends unknown[]>(run: (...args: Args) => Report | Promise<Report>) {
  return async function (this: Command, ...args: Args): Promise<void> {
    const { json, lines, failed } = await run(...args);
    print(this.optsWithGlobals().json ? jsonLines(json) : lines);
    if (failed) process.exitCode = 1;
  };
}

/** Gives a function that tells how far long work has come, once a second at most. Quick work stays silent. */
export function startProgress(): (text: string) => void {
  let shownAt = performance.now();
  return (text) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    print([`${text}…`], process.stderr);
  };
}
