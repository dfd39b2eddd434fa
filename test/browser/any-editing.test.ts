/**
 * Seeded sequences of what editors do, with corrections arriving in between.
 * YHA_TEST_SEQUENCES is how many, YHA_TEST_FIRST_SEED where they start, and YHA_TEST_PRODUCT another build to try.
 */
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { Dice } from '../soak/dice.ts';
import { CREDIT, postedStory } from '../support/editing.ts';
import { blockEditor } from '../support/editor-page.ts';
import { useBrowser, useSite } from '../support/use.ts';

const linked = await useSite({ product: process.env.YHA_TEST_PRODUCT });
const browser = await useBrowser(linked.site);

const STEPS = 10;
const first = Number(process.env.YHA_TEST_FIRST_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.YHA_TEST_SEQUENCES ?? 3) }, (_, at) => first + at);
const SENTENCES = {
  Kazada: (figure: number) => `Kazada ${figure} kişi öldü.`,
  Yolda: (figure: number) => `Yolda ${figure} araç mahsur kaldı.`,
  Sanığa: (figure: number) => `Sanığa ${figure} ay hapis istendi.`,
  Zarar: (figure: number) => `Zarar şimdilik ${figure} lira görünüyor.`,
};
type Topic = keyof typeof SENTENCES;

const typedIn = (text: string) => text.match(/yazdım[a-z]/g) ?? [];
const tabText = (page: Page) => page.evaluate<string>('wp.data.select("core/editor").getEditedPostContent()');

async function startPlaying(seed: string) {
  const dice = new Dice(seed);
  let lastFigure = 100;
  const agency = new Map((Object.keys(SENTENCES) as Topic[]).map((topic) => [topic, ++lastFigure]));
  const text = () => [...agency].map(([topic, figure]) => SENTENCES[topic](figure));
  const story = await postedStory(linked, text());
  const { page } = await browser.open('editor', story.editUrl);
  onTestFinished(() => page.context().close());
  page.on('dialog', (dialog) => dialog.accept());
  page.setDefaultTimeout(30_000);
  const editor = blockEditor(page);
  const outdated: [Topic, number][] = [];
  const touched = new Set<string>();
  let words = 0;

  const opened = () => expect.poll(editor.paragraphs, { timeout: 90_000 }).toContain(CREDIT);
  async function select(edits: boolean) {
    const shown = (await editor.paragraphs()).filter((line) => line !== CREDIT && line.trim() !== '');
    if (shown.length < 2) return false;
    const [topic = ''] = dice.pick(shown).split(' ');
    await editor.typeAfter(topic, '');
    if (edits) touched.add(topic);
    return true;
  }
  const autosave = () => page.evaluate('wp.data.dispatch("core/editor").autosave()');

  async function correct() {
    const [topic, figure] = dice.pick([...agency]);
    outdated.push([topic, figure]);
    if (agency.size > 2 && dice.chance(0.25)) agency.delete(topic);
    else agency.set(topic, ++lastFigure);
    await story.correct(text());
  }

  /** These may take typed words away, because the person asks for that. */
  const edits = {
    delete: async () => (await select(true)) && page.keyboard.press('Shift+Alt+z'),
    undo: () => page.keyboard.press('Control+z'),
    redo: () => page.keyboard.press('Control+Shift+z'),
  };
  const others = {
    type: async () => (await select(true)) && page.keyboard.insertText(` yazdım${'abcdefghijklmn'[words++]}`),
    move: async () => (await select(false)) && page.keyboard.press('Control+Shift+Alt+t'),
    correct,
    autosave,
    async save() {
      const typed = typedIn(await tabText(page));
      if (await page.evaluate('wp.data.select("core/editor").isEditedPostDirty()')) await editor.save();
      expect(typedIn((await story.post()).content)).toEqual(expect.arrayContaining(typed));
    },
    async reopen() {
      const stored = typedIn((await story.post()).content);
      const isUnsaved = typedIn(await tabText(page)).some((word) => !stored.includes(word));
      await autosave();
      await page.evaluate('sessionStorage.clear()');
      await page.goto('about:blank');
      if (dice.chance(0.7)) await correct();
      await page.goto(story.editUrl);
      await opened();
      if (!isUnsaved) return;
      await editor.restoreAutosave();
      await opened();
    },
  };

  await opened();
  const played: string[] = [];
  async function play(step: keyof typeof edits | keyof typeof others) {
    played.push(step);
    const typed = typedIn(await tabText(page));
    await { ...edits, ...others }[step]();
    const label = `after ${played.join(', ')}`;
    if (step in others)
      await expect
        .poll(async () => typedIn(await tabText(page)), { message: label, timeout: 10_000 })
        .toEqual(expect.arrayContaining(typed));

    const [{ content }, facts] = await Promise.all([story.post(), story.facts()]);
    const standing = outdated.filter(([, figure]) => content.includes(` ${figure} `));
    const isFlagged = facts.collisions.length + facts.staleFigures.length > 0;
    expect(
      standing.filter(([topic]) => !isFlagged || !touched.has(topic)),
      label,
    ).toEqual([]);
  }
  return { dice, play };
}

const CHOICES =
  'type type type move delete undo undo redo correct correct correct autosave save save save reopen'.split(
    ' ',
  );

test.for(SEEDS)(
  'no correction is undone and no typing is lost: seed %i',
  { timeout: 400_000 },
  async (seed) => {
    const { dice, play } = await startPlaying(String(seed));
    await play('type');
    for (let step = 2; step < STEPS; step++) await play(dice.pick(CHOICES) as 'type');
    await play('save');
  },
);

test.for([
  ['Undo after a merged save', 'type correct correct save undo save redo save'],
  ['an autosave that is restored after a correction', 'type autosave correct correct reopen save'],
])('%s', { timeout: 400_000 }, async ([name, steps]) => {
  const { play } = await startPlaying(name!);
  for (const step of steps!.split(' ')) await play(step as 'type');
});
