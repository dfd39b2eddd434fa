#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { BridgeError } from '../model/errors.ts';
import { addPluginZipCommand } from './plugin-zip.ts';
import { addServeCommand } from './serve.ts';
import { addSettingsCommands } from './settings.ts';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

const program = new Command('yha-bridge')
  .description('Puts the Yazar Haber Ajansı news wire into WordPress. Reads its variables from .env too.')
  .version(version)
  .showHelpAfterError();

addServeCommand(program);
addPluginZipCommand(program);
addSettingsCommands(program);

try {
  await program.parseAsync();
} catch (thrown) {
  console.error(`yha-bridge: ${BridgeError.from(thrown).message}`);
  process.exit(1);
}
