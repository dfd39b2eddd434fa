/** Settings name categories and users by id, and an id means something else on another site. */

import { z } from 'zod';
import { sameName } from '../model/casing.ts';
import { BridgeError } from '../model/errors.ts';
import type { Settings } from '../model/settings.ts';
import { withServices } from './database/open-services.ts';

type Kind = 'categories' | 'authors';
type Translate = (kind: Kind, id: number, place: string) => number | null;

const byId = z.record(z.string(), z.string()).default({});
/** The member `names` of a settings file: what its ids stand for, and on which site. */
export const namesSchema = z.object({ site: z.string().optional(), categories: byId, authors: byId });
export type Names = z.infer<typeof namesSchema>;

/** Whatever `translate` gives no id for is left out. */
function withIds(settings: Partial<Settings>, translate: Translate): Partial<Settings> {
  const { author, defaultCategory, categoryMap, rules, placements } = settings;
  return {
    ...settings,
    ...(author && { author: translate('authors', author, 'author') }),
    ...(defaultCategory && { defaultCategory: translate('categories', defaultCategory, 'defaultCategory') }),
    ...(categoryMap && {
      categoryMap: categoryMap.flatMap(({ name, termId: id }) => {
        const termId = translate('categories', id, `categoryMap "${name}"`);
        return termId === null ? [] : { name, termId };
      }),
    }),
    ...(rules && {
      rules: rules.map(({ then, ...rule }) => ({
        ...rule,
        then: {
          ...then,
          author: (then.author && translate('authors', then.author, `rule "${rule.name}"`)) ?? undefined,
          addCategories: then.addCategories?.flatMap(
            (id) => translate('categories', id, `rule "${rule.name}"`) ?? [],
          ),
        },
      })),
    }),
    ...(placements && {
      placements: placements.map((placement) => ({
        ...placement,
        addCategories: placement.addCategories?.flatMap(
          (id) => translate('categories', id, `placement "${placement.name}"`) ?? [],
        ),
      })),
    }),
  };
}

function idsIn(settings: Partial<Settings>): [Kind, number][] {
  const ids: [Kind, number][] = [];
  withIds(settings, (kind, id) => {
    ids.push([kind, id]);
    return id;
  });
  return ids;
}

/** It calls the client directly, so that asking does not pair the bridge with the site. */
const askSite = () =>
  withServices(
    async ({ store, site: { client } }) => {
      const home =
        store.facts.get('home') ?? (await client.call('ping', {}, { home: null, seenMark: 0 })).home;
      return { home, ...(await client.call('choices', {}, { home, seenMark: 0 })).result };
    },
    { create: true },
  );

export async function namesFor(settings: Settings): Promise<{ names?: Names; warnings: string[] }> {
  const ids = idsIn(settings);
  if (ids.length === 0) return { warnings: [] };
  try {
    const site = await askSite();
    const names: Names = { site: site.home, categories: {}, authors: {} };
    for (const [kind, id] of ids) names[kind][id] = site[kind].find(({ value }) => value === id)?.label ?? '';
    return { names, warnings: [] };
  } catch (thrown) {
    const cause = BridgeError.from(thrown).message;
    return {
      warnings: [`The file names categories and users by id alone, so it fits only this site. ${cause}`],
    };
  }
}

export async function matchToSite(settings: Partial<Settings>, names: Names | undefined) {
  const warnings: string[] = [];
  if (idsIn(settings).length === 0) return { settings, warnings };
  if (!names) {
    warnings.push(
      'The file names categories and users by id alone. If it is from another site, check them in Settings.',
    );
    return { settings, warnings };
  }
  const site = await askSite();
  const lastPart = (label: string) => label.split(' › ').at(-1) ?? '';
  const matched = withIds(settings, (kind, id, place) => {
    const name = names[kind][id] ?? '';
    const whole = site[kind].filter(
      ({ value, label }) => sameName(name, label) && (names.site !== site.home || value === id),
    );
    const [match, rival] =
      whole.length > 0 ? whole : site[kind].filter(({ label }) => sameName(lastPart(name), lastPart(label)));
    if (match && !rival) return match.value;
    warnings.push(
      `${place}: "${name || id}" was left out, since this site has ${rival ? 'several' : 'none'} of that name.`,
    );
    return null;
  });
  return { settings: matched, warnings };
}
