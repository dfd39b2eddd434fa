import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { pluginArchive } from '../wordpress/plugin-archive.ts';
import { type Report, reporting } from './output/report.ts';
import { cannotWrite } from './output/write-file.ts';

function writePluginZip(file: string): Report {
  const zip = pluginArchive();
  try {
    writeFileSync(file, zip);
  } catch (cause) {
    throw cannotWrite(file, cause);
  }
  const next = 'Install it in WordPress under Plugins > Add Plugin > Upload Plugin.';
  return { json: { file }, lines: [`Wrote ${file}. ${next}`] };
}

export function addCommand(program: Command): void {
  program
    .command('plugin-zip')
    .description('write the WordPress plugin as an installable zip')
    .argument('<file>', 'where to write it, such as yha-bridge.zip')
    .action(reporting(writePluginZip));
}
