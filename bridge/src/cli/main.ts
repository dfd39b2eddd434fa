#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { keepHeapSmall } from '../config/memory.ts';
import { BridgeError, type Failure } from '../model/errors.ts';
import { VERSION } from '../model/version.ts';
import { jsonLines, print } from './output/report.ts';

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;

type CommandFile = () => Promise<{ addCommand(program: Command): void }>;

const GROUPS: Record<string, Record<string, CommandFile>> = {
  'Setting up:': {
    init: () => import('./init.ts'),
    'plugin-zip': () => import('./plugin-zip.ts'),
    serve() {
      keepHeapSmall();
      return import('./serve.ts');
    },
    doctor: () => import('./doctor.ts'),
    settings: () => import('./settings.ts'),
    sources: () => import('./sources.ts'),
    send: () => import('./send.ts'),
  },
  'On duty:': {
    status: () => import('./status.ts'),
    story: () => import('./story.ts'),
    replay: () => import('./replay.ts'),
    pause: () => import('./pause.ts'),
    resume: () => import('./resume.ts'),
  },
  'Upkeep:': {
    backup: () => import('./backup.ts'),
    export: () => import('./export.ts'),
    audit: () => import('./audit.ts'),
    relink: () => import('./relink.ts'),
    adopt: () => import('./adopt.ts'),
  },
};

const program = new Command('yha-bridge')
  .description('Puts the Yazar Haber Ajansı news wire into WordPress. Reads its variables from .env too.')
  .version(VERSION)
  .option('--json', 'print the result, or the error, as JSON')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError()
  .exitOverride()
  .addHelpText('after', '\nExit codes: 0 done, 1 failed or found a fault, 2 wrong usage.');

/**
 * Loads only the command that was typed, since loading them all takes longer than most of them run. The help needs all.
 */
async function addCommands(typed = ''): Promise<void> {
  const isCommand = Object.values(GROUPS).some((files) => Object.hasOwn(files, typed));
  for (const [group, files] of Object.entries(GROUPS)) {
    program.commandsGroup(group);
    for (const [name, load] of Object.entries(files)) {
      if (name === typed || !isCommand) (await load()).addCommand(program);
    }
  }
}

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
  await addCommands(process.argv[2]);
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
