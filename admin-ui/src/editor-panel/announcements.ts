import { __, _n, sprintf } from '@wordpress/i18n';
import type { StoryFacts } from '../api/editor.ts';
import type { Tab } from './tab.ts';

export interface Announcement {
  id: string;
  status: 'info' | 'warning' | 'error';
  message: string;
  action?: { label: string; run: () => void };
}

/** What must be seen even while the panel is closed. */
export function announcementsFor(facts: StoryFacts, tab: Tab, review: () => void): Announcement[] {
  if (facts.cancelled) {
    const message = __(
      'The agency has cancelled this story. It has been withdrawn and cannot be published.',
      'yha-bridge',
    );
    return [{ id: 'yha-cancelled', status: 'error', message }];
  }
  const reviewAction = { label: __('Review', 'yha-bridge'), run: review };
  const announcements: Announcement[] = [];
  if (tab.seen !== '' && tab.seen !== facts.seen) announcements.push(outdated(facts, tab));
  if (facts.collisions.length > 0) {
    announcements.push({
      id: 'yha-held',
      status: 'warning',
      message: heldMessage(facts),
      action: reviewAction,
    });
  } else if (facts.stalePlaces.length > 0) {
    announcements.push({
      id: 'yha-figure',
      status: 'warning',
      message: figureMessage(),
      action: reviewAction,
    });
  }
  return announcements;
}

export function heldMessage({ version, collisions }: StoryFacts): string {
  return sprintf(
    // translators: 1: a version number, 2: a number of places in the text.
    _n(
      'The agency’s version %1$d collides with your changes in %2$d place. That part is not applied yet.',
      'The agency’s version %1$d collides with your changes in %2$d places. Those parts are not applied yet.',
      collisions.length,
      'yha-bridge',
    ),
    version,
    collisions.length,
  );
}

export function figureMessage(): string {
  return __('A figure that the agency has corrected still stands in your own words.', 'yha-bridge');
}

function outdated({ version }: StoryFacts, tab: Tab): Announcement {
  // translators: %d: a version number.
  const news = sprintf(
    __('The agency has updated this story since you opened it (version %d).', 'yha-bridge'),
    version,
  );
  if (!tab.hasUnsavedChanges) {
    const action = { label: __('Show the new text', 'yha-bridge'), run: () => tab.reload('keep') };
    return { id: 'yha-outdated', status: 'info', message: news, action };
  }
  const comfort = __('Keep writing: saving merges your changes with it.', 'yha-bridge');
  return { id: 'yha-outdated', status: 'info', message: `${news} ${comfort}` };
}
