import { z } from 'zod';
import { matchingRule } from '../decide/rules.ts';
import type { RuleOutcome } from '../protocol/admin.ts';
import { sameName } from '../model/casing.ts';
import { checkSettings } from '../model/check-settings.ts';
import type { Rule } from '../model/settings.ts';
import type { Store } from '../store/store.ts';
import { NOTHING } from './replies.ts';
import type { ScreenRoutes } from './route.ts';

const PREVIEWED_STORIES = 20;

function outcomesOf(rules: Rule[], store: Store): RuleOutcome[] {
  return store.storyList.latest(PREVIEWED_STORIES).flatMap(({ no, version, title, category, flash }) => {
    const story = store.versions.find(no, version)?.story;
    return story ? { no, title, category, flash, rule: matchingRule(story, rules) ?? null } : [];
  });
}

export const SETTINGS_ROUTES: ScreenRoutes = {
  'settings/read': {
    payload: NOTHING,
    administratorsOnly: true,
    handle(_payload, { bridge }) {
      const { store } = bridge.services;
      const settings = store.settings.read();
      const isMapped = (name: string) => settings.categoryMap.some((entry) => sameName(entry.name, name));
      const seen = store.unmappedCategories.names();
      return { settings, unmappedCategories: seen.filter((name) => !isMapped(name)) };
    },
  },
  'settings/save': {
    payload: z.object({ changes: z.record(z.string(), z.unknown()) }),
    administratorsOnly: true,
    changes: true,
    handle({ changes }, { bridge, user }) {
      const { store, log } = bridge.services;
      const check = checkSettings(changes);
      if (check.ok) {
        store.settings.change(check.changes);
        log.info({ user: user?.name, settings: Object.keys(changes) }, 'Settings changed');
      }
      return { settings: store.settings.read(), problems: check.ok ? [] : check.problems };
    },
  },
  'rules/preview': {
    payload: z.object({ rules: z.array(z.unknown()) }),
    administratorsOnly: true,
    handle({ rules }, { bridge }) {
      const check = checkSettings({ rules });
      if (!check.ok) return { outcomes: [], problems: check.problems };
      return { outcomes: outcomesOf(check.changes.rules ?? [], bridge.services.store), problems: [] };
    },
  },
};
