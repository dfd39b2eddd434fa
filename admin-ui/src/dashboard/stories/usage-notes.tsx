import { Button, Modal } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Callout } from '../../components/callout.tsx';
import { titleOf } from './badges.tsx';
import type { StoryActions } from './use-story-actions.ts';

export function UsageNotesDialog({ actions }: { actions: StoryActions }) {
  const stories = actions.awaitingNotes;
  if (!stories) return null;
  return (
    <Modal
      className="yha-dialog"
      title={__('Read before publishing', 'yha-bridge')}
      onRequestClose={actions.cancelPublishing}
    >
      <p>{__('A usage note from the agency may limit or forbid publishing.', 'yha-bridge')}</p>
      {stories
        .filter((story) => story.usageNote)
        .map((story) => (
          <Callout key={story.no} tone="info" title={titleOf(story)}>
            <p>{story.usageNote}</p>
          </Callout>
        ))}
      <div className="yha-actions is-end">
        <Button variant="tertiary" __next40pxDefaultSize onClick={actions.cancelPublishing}>
          {__('Cancel', 'yha-bridge')}
        </Button>
        <Button variant="primary" __next40pxDefaultSize onClick={() => actions.publishNow(stories)}>
          {__('I have read this, publish', 'yha-bridge')}
        </Button>
      </div>
    </Modal>
  );
}
