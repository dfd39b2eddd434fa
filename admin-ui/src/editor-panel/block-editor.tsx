import { date, getDate } from '@wordpress/date';
import { useEffect, useRef } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { StoryFacts } from '../api/editor.ts';
import { type Announcement, announcementsFor, restrictionsOn } from './announcements.ts';
import { dispatchTo, editPost, selectFrom, slots } from './block-editor-data.ts';
import { ReviewDialog } from './review-dialog.tsx';
import { StoryPanel } from './story-panel.tsx';
import { useBlockTab } from './use-block-tab.ts';
import { useReview } from './use-review.ts';
import { useStory } from './use-story.ts';

export const PLUGIN_NAME = 'yha-bridge';
const PANEL_NAME = 'story';

export function BlockEditorPlugin() {
  const { PluginDocumentSettingPanel, PluginPrePublishPanel } = slots();
  const tab = useBlockTab();
  const story = useStory(tab, tab.lastSave);
  const review = useReview();

  const announcements = announcementsFor(story.facts, tab, review.open);
  const restrictions = restrictionsOn(story.facts);

  // An embargo that comes or ends changes the post's status, and so what the editor's own buttons should say.
  const standing = JSON.stringify([story.facts.embargo, story.facts.embargoInForce]);
  const shownStanding = useRef(standing);
  const { reload } = tab;
  useEffect(() => {
    if (standing !== shownStanding.current) reload('keep').catch(() => {});
    shownStanding.current = standing;
  }, [standing, reload]);

  useEffect(() => {
    const panel = `${PLUGIN_NAME}/${PANEL_NAME}`;
    const isOpen = selectFrom('core/editor').isEditorPanelOpened(panel);
    if (!isOpen) dispatchTo('core/editor').toggleEditorPanelOpened(panel);
  }, []);

  const title = __('Agency story', 'yha-bridge');
  return (
    <>
      <PluginDocumentSettingPanel name={PANEL_NAME} title={title}>
        <StoryPanel story={story} onReview={review.open} />
      </PluginDocumentSettingPanel>
      {restrictions.length > 0 && (
        <PluginPrePublishPanel title={title} initialOpen>
          <DateAtEmbargo facts={story.facts} />
          {restrictions.map(({ id, message }) => (
            <p key={id} className="yha-story-note is-warning">
              {message}
            </p>
          ))}
        </PluginPrePublishPanel>
      )}
      {announcements.map((announcement) => (
        <EditorNotice key={announcement.id} {...announcement} />
      ))}
      {review.isOpen && <ReviewDialog story={story} tab={tab} onClose={review.close} />}
    </>
  );
}

/** The editor's own check before publishing would say "Immediately". This is rendered only inside that check. */
function DateAtEmbargo({ facts: { embargo, embargoInForce } }: { facts: StoryFacts }) {
  const end = embargoInForce && embargo.kind === 'until' ? embargo.at : null;
  useEffect(() => {
    if (end === null) return;
    const chosen = getDate(selectFrom('core/editor').getEditedPostAttribute('date'));
    if (chosen < new Date(end)) editPost({ date: date('Y-m-d\\TH:i:s', end) });
  }, [end]);
  return null;
}

/** Keeps one of the editor's own notices up for as long as it is rendered. */
function EditorNotice({ id, status, message, action }: Announcement) {
  const label = action?.label;
  const run = useRef(action?.run);
  useEffect(() => {
    run.current = action?.run;
  });
  useEffect(() => {
    const { createNotice, removeNotice } = dispatchTo('core/notices');
    const actions = label ? [{ label, onClick: () => run.current?.() }] : [];
    createNotice(status, message, { id, actions, isDismissible: false });
    return () => void removeNotice(id);
  }, [id, status, message, label]);
  return null;
}
