import type { Command } from 'commander';
import { withStore } from './database/open-store.ts';
import { type Report, reporting } from './output/report.ts';

const EFFECT =
  'New stories become drafts and scheduled ones wait. Corrections and cancellations still apply, ' +
  'and editors can still publish.';

function pause(): Promise<Report> {
  return withStore((store) => {
    const changed = !store.settings.read().publishingHeld;
    store.settings.change({ publishingHeld: true });
    const state = `Automatic publishing ${changed ? 'is' : 'was already'} paused, until "yha-bridge resume".`;
    return { json: { paused: true, changed }, lines: [state, EFFECT] };
  });
}

export function addCommand(program: Command): void {
  program
    .command('pause')
    .summary('stop publishing automatically')
    .description(`Stops publishing automatically, as the desk's switch does. ${EFFECT}`)
    .action(reporting(pause));
}
