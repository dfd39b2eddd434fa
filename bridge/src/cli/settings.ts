import fs from 'node:fs';
import type { Command } from 'commander';
import { readDataDir } from '../config/config.ts';
import { readEnvironment } from '../config/environment.ts';
import { readTextFile } from '../config/text-file.ts';
import { checkSettings, isSettingKey, unknownSettingMessage } from '../model/check-settings.ts';
import { BridgeError } from '../model/errors.ts';
import { type Settings, settingsSchema } from '../model/settings.ts';
import { openStore, type Store } from '../store/store.ts';

function withStore<Result>(use: (store: Store) => Result): Result {
  const store = openStore(readDataDir(readEnvironment()));
  try {
    return use(store);
  } finally {
    store.close();
  }
}

function refuse(message: string): never {
  throw new BridgeError('bad_setting', 'permanent', message);
}

function knownKey(key: string): keyof Settings {
  return isSettingKey(key) ? key : refuse(`${key}: ${unknownSettingMessage()}`);
}

function change(wanted: Record<string, unknown>): Partial<Settings> {
  const check = checkSettings(wanted);
  if (!check.ok) {
    refuse(
      ['Nothing was changed.', ...check.problems.map(({ path, message }) => `  ${path}: ${message}`)].join(
        '\n',
      ),
    );
  }
  withStore((store) => store.settings.change(check.changes));
  return check.changes;
}

/** Text where the setting takes text, and JSON for numbers, switches and lists. */
function valueOf(key: keyof Settings, text: string): unknown {
  if (typeof settingsSchema.parse({})[key] === 'string') return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readSettingsFile(file: string): Record<string, unknown> {
  const text = readTextFile(file);
  let settings: unknown;
  try {
    settings = JSON.parse(text);
  } catch (thrown) {
    refuse(`${file} is not JSON: ${BridgeError.from(thrown).message}. Nothing was changed.`);
  }
  if (typeof settings === 'object' && settings !== null && !Array.isArray(settings)) return { ...settings };
  refuse(
    `${file} must hold one JSON object, as "yha-bridge settings export" writes it. Nothing was changed.`,
  );
}

const pretty = (value: unknown) => JSON.stringify(value, null, 2);

export function addSettingsCommands(program: Command): void {
  const settings = program
    .command('settings')
    .description('show or change settings; a running bridge follows at once');

  settings
    .command('get')
    .description('show one setting, or all of them')
    .argument('[key]')
    .option('--json', 'print JSON')
    .action((key: string | undefined, { json }: { json?: boolean }) => {
      const all = withStore((store) => store.settings.read());
      const value = key === undefined ? all : all[knownKey(key)];
      console.log(typeof value === 'string' && !json ? value : pretty(value));
    });

  settings
    .command('set')
    .description('change one setting')
    .argument('<key>', 'such as newStoryStatus')
    .argument('<value>', 'text, a number, true, false, null, or JSON for a list')
    .option('--json', 'print JSON')
    .action((name: string, text: string, { json }: { json?: boolean }) => {
      const key = knownKey(name);
      const changed = change({ [key]: valueOf(key, text) });
      console.log(json ? pretty(changed) : `${key} is now ${JSON.stringify(changed[key])}`);
    });

  settings
    .command('export')
    .description('write every setting as JSON')
    .argument('[file]', 'the standard output unless given')
    .action((file: string | undefined) => {
      const text = pretty(withStore((store) => store.settings.read()));
      if (file === undefined) console.log(text);
      else fs.writeFileSync(file, `${text}\n`);
    });

  settings
    .command('import')
    .description('change the settings that a JSON file names: all of them, or none if one is wrong')
    .argument('<file>')
    .option('--json', 'print JSON')
    .action((file: string, { json }: { json?: boolean }) => {
      const changed = change(readSettingsFile(file));
      console.log(json ? pretty(changed) : `Imported ${Object.keys(changed).length} settings from ${file}`);
    });
}
