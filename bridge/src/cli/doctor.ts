import { type Command, InvalidArgumentError } from 'commander';
import type { Installation } from '../app/checks/check.ts';
import { examine, findingFor } from '../app/checks/examine.ts';
import { readConfig } from '../config/config.ts';
import { readEnvironment } from '../config/environment.ts';
import { webAddress } from '../config/values.ts';
import { YHA } from '../model/source.ts';
import { fillIn, type NamedFinding, type Remark } from '../model/upkeep.ts';
import { Catalog } from '../sources/manage/catalog.ts';
import { readDeclared } from '../sources/manage/declared.ts';
import { loadProfile } from '../sources/yha/profile.ts';
import type { Store } from '../store/store.ts';
import { withEmptyStore, withStore } from './database/open-store.ts';
import { count, table } from './output/format.ts';
import { type Report, reporting, startProgress } from './output/report.ts';

async function readInstallation(door: string | null): Promise<Installation> {
  const config = readConfig(readEnvironment());
  const declared = readDeclared(config.sources);
  const findAgency = (store: Store) => new Catalog(store, declared).find(YHA.id);
  // A database that cannot be opened is reported by its own check, and the variables still give YHA.
  const agency = await withStore(findAgency).catch(() => withEmptyStore(findAgency));
  const profile = loadProfile(config.profileFile);
  return { config, profile, declared, agency, door, withStore, isInBridge: false };
}

async function runChecks(door: string | null): Promise<NamedFinding[]> {
  let installation: Installation;
  try {
    installation = await readInstallation(door);
  } catch (thrown) {
    return [{ name: 'configuration', ...findingFor(thrown) }];
  }
  const progress = startProgress();
  const findings = [];
  for await (const finding of examine(installation)) {
    progress(`Checked ${finding.name}`);
    findings.push(finding);
  }
  return findings;
}

function inEnglish({ text, values, failure, detail }: Remark): string {
  return [text && fillIn(text, values), failure?.message, detail].filter(Boolean).join(' ');
}

async function doctor({ door }: { door?: string }): Promise<Report> {
  const checks = (await runChecks(door ?? null)).map(({ name, status, remarks }) => ({
    name,
    status,
    message: remarks.map(inEnglish).join('\n'),
  }));
  const failures = checks.filter(({ status }) => status === 'failed').length;
  const rows = checks.flatMap(({ name, status, message }) => {
    const [first = '', ...more] = message.split('\n');
    return [[status === 'failed' ? 'FAILED' : status, name, first], ...more.map((line) => ['', '', line])];
  });
  const verdict = failures === 0 ? 'No check failed.' : `${count(failures, 'check')} failed.`;
  return { json: { ok: failures === 0, checks }, lines: [...table(rows), '', verdict], failed: failures > 0 };
}

function doorAddress(text: string): string {
  const { data, error } = webAddress('Give the whole webhook address.').safeParse(text);
  if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message}`);
  return data;
}

export function addCommand(program: Command): void {
  program
    .command('doctor')
    .summary('check the whole installation, and say how to fix what fails')
    .description(
      'Checks the configuration, the database, the bridge, WordPress, the plugin, the clocks and the API, then ' +
        "sends the agency's four audit requests to the public webhook address. Exits with 1 when a check fails.",
    )
    .option(
      '--door <url>',
      "the webhook address that the agency has, if it is not WordPress's own",
      doorAddress,
    )
    .action(reporting(doctor));
}
