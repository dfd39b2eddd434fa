/** `YHA_TEST_DESK_SEEDS` is a count or a range, such as 40 or 21-40. A seed repeats the choices, not the timing. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Dice } from '../../soak/dice.ts';
import { deskOf } from '../../support/desk.ts';
import { type Change, faultsOf, type Shift } from '../../support/five-editors/checker.ts';
import { Editor } from '../../support/five-editors/editor.ts';
import { Wire } from '../../support/five-editors/wire.ts';
import { PASSWORD, type Role, User } from '../../support/site/user.ts';
import { useRig } from '../../support/use.ts';

const NAMES = ['birinci', 'ikinci', 'ucuncu', 'dorduncu', 'besinci'];
const EVENTS = 10;
const [last = 2, first = 1] = process.env.YHA_TEST_DESK_SEEDS?.split('-').map(Number).reverse() ?? [];
const seeds = Array.from({ length: last - first + 1 }, (_, at) => first + at);

const rig = await useRig({ settings: { newStoryStatus: 'desk' } });
const { site, bridge } = rig;
await site.php(
  `foreach ($names as $name) wp_insert_user(['user_login' => $name, 'user_pass' => $password, 'role' => 'editor']);`,
  { names: NAMES, password: PASSWORD },
);
const users = NAMES.map((name) => new User(site.url, name as Role));
// A new site makes its salts at the first login, so logins at once would undo each other.
for (const user of users) await user.credentials();
const desks = users.map(deskOf);

// A story's number is in its headline, so the witness needs nothing of the plugin's.
const witness = path.join(site.folder, 'changes.jsonl');
site.muPlugin(`add_action('transition_post_status', function ($to, $from, $post) {
  if ($post->post_type !== 'post' || $to === $from || !preg_match('/H-[A-Z]+/', $post->post_title, $no)) return;
  $by = is_user_logged_in() && !YhaBridge\\Posts\\OwnSave::active() ? wp_get_current_user()->display_name : '';
  $change = ['no' => $no[0], 'postId' => $post->ID] + compact('from', 'to', 'by');
  file_put_contents(${JSON.stringify(witness)}, json_encode($change) . "\\n", FILE_APPEND | LOCK_EX);
}, 10, 3);`);

async function playShift(seed: number): Promise<Shift> {
  const category = `Vardiya ${seed}`;
  const wire = new Wire(rig, new Dice(`wire ${seed}`), category, EVENTS);
  const editors = NAMES.map(
    (name, at) => new Editor(name, desks[at]!, new Dice(`${name} ${seed}`), category),
  );
  fs.writeFileSync(witness, '');
  await wire.sendShare(0.6);
  await bridge.idle();

  const work = editors.map(async (editor, at) => {
    for (const view of at % 2 === 0 ? ['desk', 'all'] : ['all', 'desk']) await editor.workThrough(view);
  });
  let isOver = false;
  const working = Promise.all(work).finally(() => (isOver = true));
  // The wire keeps pace with the editors, so that a slow machine plays the same kind of shift.
  const deedCount = () => editors.flatMap(({ deeds }) => deeds).length;
  const sending = (async () => {
    for (let steps = 0; !isOver; steps++) {
      await expect.poll(() => isOver || deedCount() >= 2 * steps, { interval: 10 }).toBe(true);
      await wire.step();
    }
  })();
  await Promise.all([working, sending]);
  await bridge.idle();
  await Promise.all(editors.map((editor) => editor.catchUp()));

  const { rows } = await desks[0]!('stories/list', { view: 'desk', category, limit: 100 });
  const stories = rows.flatMap((row: { under: object[] }) => [row, ...row.under]);
  return {
    told: wire.told,
    deeds: editors.flatMap(({ deeds }) => deeds),
    readings: editors.flatMap(({ readings }) => readings),
    changes: fs
      .readFileSync(witness, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line): Change => JSON.parse(line)),
    leftOnDesk: stories
      .filter(({ state }: { state: string }) => state === 'desk')
      .map(({ no }: { no: string }) => no),
  };
}

const shifts: Shift[] = [];

test.each(seeds)(
  'five editors skip nothing, pick nothing twice unasked and are told the truth: seed %d',
  async (seed) => {
    const shift = await playShift(seed);
    shifts.push(shift);
    expect(shift.changes.length).toBeGreaterThan(0);
    expect(faultsOf(shift)).toEqual({ skipped: [], pickedTwice: [], unasked: [], misreported: [] });
  },
);

test('the shifts had collisions, which would have been faults had nobody been asked', () => {
  const faults = shifts.map((shift) =>
    faultsOf({ ...shift, deeds: shift.deeds.map((deed) => ({ ...deed, answered: [] })) }),
  );
  expect(faults.flatMap(({ pickedTwice }) => pickedTwice)).not.toEqual([]);
  expect(faults.flatMap(({ unasked }) => unasked)).not.toEqual([]);
});
