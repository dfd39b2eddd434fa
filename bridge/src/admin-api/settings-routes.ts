import type { Logger } from 'pino';
import { z } from 'zod';
import { matchingRule } from '../decide/rules.ts';
import { sameName } from '../model/casing.ts';
import { checkSettings } from '../model/check-settings.ts';
import type { Rule } from '../model/settings.ts';
import type { RuleOutcome } from '../protocol/admin.ts';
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

export const settingsRoutes = (store: Store, log: Logger): ScreenRoutes => ({
  'settings/read': {
    payload: NOTHING,
    administratorsOnly: true,
    handle() {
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
    handle({ changes }, user) {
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
    handle({ rules }) {
      const check = checkSettings({ rules });
      if (!check.ok) return { outcomes: [], problems: check.problems };
      return { outcomes: outcomesOf(check.changes.rules ?? [], store), problems: [] };
    },
  },
});
