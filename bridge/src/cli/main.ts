#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { BridgeError, type Failure } from '../model/errors.ts';
import { addAdoptCommand } from './adopt.ts';
import { addAuditCommand } from './audit.ts';
import { addBackupCommand } from './backup.ts';
import { addDoctorCommand } from './doctor.ts';
import { addExportCommand } from './export.ts';
import { addInitCommand } from './init.ts';
import { addPauseCommand } from './pause.ts';
import { addPluginZipCommand } from './plugin-zip.ts';
import { addRelinkCommand } from './relink.ts';
import { addReplayCommand } from './replay.ts';
import { addResumeCommand } from './resume.ts';
import { addSendCommand } from './send.ts';
import { addServeCommand } from './serve.ts';
import { addSettingsCommands } from './settings.ts';
import { addStatusCommand } from './status.ts';
import { addStoryCommand } from './story.ts';
import { jsonLines, print } from './support/output.ts';
import { VERSION } from '../model/version.ts';

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

const program = new Command('yha-bridge')
  .description('Puts the Yazar Haber Ajansı news wire into WordPress. Reads its variables from .env too.')
  .version(VERSION)
  .option('--json', 'print the result, or the error, as JSON')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError()
  .exitOverride()
  .addHelpText('after', '\nExit codes: 0 done, 1 failed or found a fault, 2 wrong usage.');

program.commandsGroup('Setting up:');
addInitCommand(program);
addPluginZipCommand(program);
addServeCommand(program);
addDoctorCommand(program);
addSettingsCommands(program);
addSendCommand(program);

program.commandsGroup('On duty:');
addStatusCommand(program);
addStoryCommand(program);
addReplayCommand(program);
addPauseCommand(program);
addResumeCommand(program);

program.commandsGroup('Upkeep:');
addBackupCommand(program);
addExportCommand(program);
addAuditCommand(program);
addRelinkCommand(program);
addAdoptCommand(program);

function printJsonError({ code, message }: Failure): void {
  if (program.opts().json) print(jsonLines({ error: { code, message } }));
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  print([`yha-bridge: Cannot write the output (${error.message}).`], process.stderr);
  process.exit(EXIT_FAILED);
});

try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) {
    const error = BridgeError.from(thrown);
    printJsonError(error);
    print(`yha-bridge: ${error.message}`.split('\n'), process.stderr);
    process.exit(EXIT_FAILED);
  }
  // Commander has printed its own message, or the help that was asked for.
  if (thrown.exitCode !== 0) {
    printJsonError({ code: 'usage', message: thrown.message.replace(/^error: /, '') });
    process.exitCode = EXIT_USAGE;
  }
}
