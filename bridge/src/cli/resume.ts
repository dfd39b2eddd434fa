import type { Command } from 'commander';
import { withStore } from './database/open-store.ts';
import { type Report, reporting } from './output/report.ts';

const EFFECT =
  'Scheduled stories whose time has passed go out now. Drafts made during the pause stay drafts.';

function resume(): Promise<Report> {
  return withStore((store) => {
    const changed = store.settings.read().publishingHeld;
    store.settings.change({ publishingHeld: false });
    const lines = changed ? ['The pause is over.', EFFECT] : ['Automatic publishing was not paused.'];
    return { json: { paused: false, changed }, lines };
  });
}

export function addCommand(program: Command): void {
  program
    .command('resume')
    .summary('end a pause')
    .description(`Ends a pause. ${EFFECT}`)
    .action(reporting(resume));
}
