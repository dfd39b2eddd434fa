import { Button, Modal } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { Callout } from '../../components/callout.tsx';
import { titleOf } from './badges.tsx';
import { isUnsettled, needsSecondLook } from './standing.ts';
import type { StoryActions } from './use-story-actions.ts';

export function BeforePublishing({ actions }: { actions: StoryActions }) {
  const stories = actions.unconfirmed;
  if (!stories) return null;
  return (
    <Modal
      className="yha-dialog"
      title={__('Read before publishing', 'yha-bridge')}
      onRequestClose={actions.cancelPublishing}
    >
      {stories.filter(needsSecondLook).map((story) => (
        <Callout key={story.no} tone={isUnsettled(story) ? 'warning' : 'info'} title={titleOf(story)}>
          {story.usageNote && <p>{sprintf(__('Usage note: %s', 'yha-bridge'), story.usageNote)}</p>}
          {isUnsettled(story) && (
            <p>{__('The post still has words that the agency has since corrected.', 'yha-bridge')}</p>
          )}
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
