/**
 * Seeded sequences of what editors do, with the agency's versions arriving in between.
 * YHA_TEST_SEQUENCES is how many seeds, or a range such as 21-40. YHA_TEST_PRODUCT is another build to try.
 */
import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { Dice } from '../soak/dice.ts';
import { startBrowser } from '../support/browser.ts';
import { CREDIT, postedStory } from '../support/editing.ts';
import { blockEditor, CLIPBOARD } from '../support/editor-page.ts';
import { useSite } from '../support/use.ts';

const linked = await useSite({ product: process.env.YHA_TEST_PRODUCT });
// No step needs the sidebar, which is drawn anew for each selected block, or what the editor loads for its inserter.
linked.site.muPlugin(`
  add_action('enqueue_block_editor_assets', fn () => wp_add_inline_script('wp-edit-post',
    'for (const scope of ["core", "core/edit-post"]) wp.data.dispatch("core/preferences").set(scope, "isComplementaryAreaVisible", false);'));
  add_filter('allowed_block_types_all', fn () => ['core/paragraph']);
  remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');
  add_action('init', fn () => remove_theme_support('core-block-patterns'), 0);
  remove_action('init', '_register_theme_block_patterns');`);

// The seeds share one window, since the editor starts much sooner with its scripts cached and compiled.
const browser = await startBrowser(linked.site);
afterAll(browser.stop);
const { page } = await browser.open('editor', 'about:blank', {
  ...CLIPBOARD,
  reducedMotion: 'reduce',
  viewport: { width: 900, height: 640 },
});
page.on('dialog', (dialog) => dialog.accept());
page.setDefaultTimeout(30_000);
const editor = blockEditor(page);

const STEPS = 10;
const [last, first = 1] = (process.env.YHA_TEST_SEQUENCES ?? '3').split('-').map(Number).reverse();
const SEEDS = Array.from({ length: last! - first + 1 }, (_, at) => first + at);

/** Each paragraph is known by its first word, its topic. */
const SENTENCES = {
  Kazada: (figure: number) => `Kazada ${figure} kişi öldü.`,
  Yolda: (figure: number) => `Yolda ${figure} araç mahsur kaldı.`,
  Sanığa: (figure: number) => `Sanığa ${figure} ay hapis istendi.`,
  Zarar: (figure: number) => `Zarar şimdilik ${figure} lira görünüyor.`,
};
type Topic = keyof typeof SENTENCES;

const SURNAME = 'Uydurmaoğlu';
const NAMING = `Sürücü Cemal ${SURNAME} gözaltına alındı.`;
const ADDITIONS = [
  `Savcılık, Cemal ${SURNAME} için tutuklama istedi.`,
  `Avukatı, ${SURNAME}'nun suçsuz olduğunu savundu.`,
  'Valilik soruşturma başlattı.',
  'Ulaşım akşam normale döndü.',
];
const REWRITE = 'Özetle';

const topicOf = (paragraph: string) => paragraph.split(/[ ,]/)[0]!;
const typedIn = (text: string): string[] => text.match(/yazdım[a-z]/g) ?? [];
const additionsIn = (text: string) => ADDITIONS.map(topicOf).filter((topic) => text.includes(topic));
const tabText = (page: Page) => page.evaluate<string>('wp.data.select("core/editor").getEditedPostContent()');

/** What the agency's text may do to an editor's, whether a version meets the stored post or a save meets a version. */
function expectRespected(editors: string, merged: string, label: string) {
  if (!editors.includes(SURNAME)) expect(merged, label).not.toContain(SURNAME);
  if (editors.includes(REWRITE)) expect(additionsIn(merged), label).toEqual(additionsIn(editors));
}

async function startPlaying(seed: string) {
  const dice = new Dice(seed);
  let lastFigure = 100;
  const figures = new Map((Object.keys(SENTENCES) as Topic[]).map((topic) => [topic, ++lastFigure]));
  const added: string[] = [];
  const text = () => [...[...figures].map(([topic, figure]) => SENTENCES[topic](figure)), NAMING, ...added];
  const story = await postedStory(linked, text());
  const outdated: [Topic, number][] = [];
  const touched = new Set<string>();
  const played: string[] = [];
  const label = () => `after ${played.join(', ')}`;
  let words = 0;
  /** The words that were written before the agency's latest version, and so without knowing of it. */
  let unaware = new Set<string>();
  const written: string[] = [];

  function newWord() {
    written.push(`yazdım${'abcdefghijklmn'[words++]}`);
    return written.at(-1)!;
  }
  async function select(edits: boolean) {
    const shown = (await editor.paragraphs()).filter((line) => line !== CREDIT && line.trim() !== '');
    if (shown.length < 2) return false;
    const topic = topicOf(dice.pick(shown));
    await editor.typeAfter(topic, '');
    if (edits) touched.add(topic);
    return true;
  }
  const autosave = () => page.evaluate('wp.data.dispatch("core/editor").autosave()');

  async function sendVersion() {
    const before = (await story.post()).content;
    await story.correct(text());
    unaware = new Set(written);
    expectRespected(before, (await story.post()).content, label());
  }
  function correct() {
    const [topic, figure] = dice.pick([...figures]);
    outdated.push([topic, figure]);
    if (figures.size > 2 && dice.chance(0.25)) figures.delete(topic);
    else figures.set(topic, ++lastFigure);
    return sendVersion();
  }
  async function add() {
    const unused = ADDITIONS.filter((paragraph) => !added.includes(paragraph));
    if (unused.length === 0) return;
    added.push(dice.pick(unused));
    await sendVersion();
  }

  /** These may take typed words away, because the person asks for that. */
  const edits = {
    delete: async () => (await select(true)) && page.keyboard.press('Shift+Alt+z'),
    undo: () => page.keyboard.press('Control+z'),
    redo: () => page.keyboard.press('Control+Shift+z'),
    /** The new text has the figures that the tab showed, in sentences of its own. */
    async rewrite() {
      const shown = await editor.paragraphs();
      if (!(await select(true))) return;
      shown.forEach((paragraph) => touched.add(topicOf(paragraph)));
      await editor.selectAll();
      const carried = shown.join(' ').match(/\d+/g) ?? [];
      await editor.paste(
        `${REWRITE} bilanço ${carried.join(' ve ')} oldu.`,
        `Muhabirimiz anlattı ${newWord()}`,
      );
    },
  };
  const others = {
    type: async () => (await select(true)) && page.keyboard.insertText(` ${newWord()}`),
    move: async () => (await select(false)) && page.keyboard.press('Control+Shift+Alt+t'),
    async initials() {
      for (const paragraph of await editor.paragraphs()) {
        const [name] = new RegExp(`(Cemal )?${SURNAME}`).exec(paragraph) ?? [];
        if (!name) continue;
        touched.add(topicOf(paragraph));
        await editor.replace(topicOf(paragraph), name, 'C.U.');
      }
      expect(await tabText(page)).not.toContain(SURNAME);
    },
    correct,
    add,
    autosave,
    async save() {
      const inTab = await tabText(page);
      if (!(await page.evaluate('wp.data.select("core/editor").isEditedPostDirty()'))) return;
      await editor.save();
      const { content } = await story.post();
      expect(typedIn(content), label()).toEqual(expect.arrayContaining(typedIn(inTab)));
      expectRespected(inTab, content, label());
    },
    async reopen() {
      const stored = typedIn((await story.post()).content);
      const isUnsaved = typedIn(await tabText(page)).some((word) => !stored.includes(word));
      await autosave();
      await page.evaluate('sessionStorage.clear()');
      await page.goto('about:blank');
      if (dice.chance(0.7)) await dice.pick([correct, correct, add])();
      await page.goto(story.editUrl);
      await editor.opened();
      if (!isUnsaved) return;
      await editor.restoreAutosave();
      await editor.opened();
    },
  };

  async function expectPromisesKept() {
    const [{ content }, facts] = await Promise.all([story.post(), story.facts()]);
    const isFlagged = facts.collisions.length + facts.staleFigures.length > 0 || Boolean(facts.unseen);
    const standing = outdated.filter(([, figure]) => content.includes(` ${figure} `));
    const isExcused = (topic: string) => isFlagged && touched.has(topic);
    const missing = added.map(topicOf).filter((topic) => !content.includes(topic) && !touched.has(topic));
    expect(
      {
        outdated: standing.filter(([topic]) => !isExcused(topic)),
        missingUnflagged: isFlagged ? [] : missing,
        unawareUnflagged: isFlagged ? [] : typedIn(content).filter((word) => unaware.has(word)),
      },
      label(),
    ).toEqual({ outdated: [], missingUnflagged: [], unawareUnflagged: [] });
  }

  async function play(step: keyof typeof edits | keyof typeof others) {
    played.push(step);
    const typed = typedIn(await tabText(page));
    await { ...edits, ...others }[step]();
    if (step in others)
      await expect
        .poll(async () => typedIn(await tabText(page)), { message: label(), timeout: 10_000 })
        .toEqual(expect.arrayContaining(typed));
    await expectPromisesKept();
  }

  await page.goto(story.editUrl);
  await editor.opened();
  return { dice, play };
}

const CHOICES = Object.entries({
  ...{ type: 3, move: 1, delete: 1, undo: 2, redo: 1, rewrite: 1, initials: 1 },
  ...{ correct: 3, add: 2, autosave: 1, save: 4, reopen: 1 },
}).flatMap(([step, weight]) => Array(weight).fill(step));

test.for(SEEDS)(
  'no correction is undone or unseen, and no typing is lost: seed %i',
  { timeout: 400_000 },
  async (seed) => {
    const { dice, play } = await startPlaying(String(seed));
    await play(dice.pick(['type', 'type', 'initials', 'rewrite'] as const));
    for (let step = 2; step < STEPS; step++) await play(dice.pick(CHOICES));
    await play('save');
  },
);

test.for([
  ['Undo after a merged save', 'type correct correct save undo save redo save'],
  ['an autosave that is restored after a correction', 'type autosave correct correct reopen save'],
  ['initials, then a rewrite, while the agency adds', 'initials add save add type correct rewrite save add'],
])('%s', { timeout: 400_000 }, async ([name, steps]) => {
  const { play } = await startPlaying(name!);
  for (const step of steps!.split(' ')) await play(step as 'type');
});
