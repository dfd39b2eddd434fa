import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { DeskStory } from '../../api/desk.ts';
import { AddToPost } from './add-to-post.tsx';
import { canDismiss, canImport, canPublish, embargoAhead, isOnDesk, stateOf } from './standing.ts';
import { TreatAsCancelled } from './treat-as-cancelled.tsx';
import type { StoryActions } from './use-story-actions.ts';

export function StoryButtons({ story, actions }: { story: DeskStory; actions: StoryActions }) {
  const button = { size: 'compact', disabled: actions.busy } as const;
  const { editUrl, viewUrl } = story.post ?? {};
  return (
    <div className="yha-actions">
      {canPublish(story) && (
        <Button {...button} variant="primary" isBusy={actions.busy} onClick={() => actions.publish([story])}>
          {embargoAhead(story) ? __('Schedule', 'yha-bridge') : __('Publish', 'yha-bridge')}
        </Button>
      )}
      {isOnDesk(story) && (
        <>
          <Button {...button} variant="secondary" onClick={() => actions.pick([story])}>
            {__('Pick as a draft', 'yha-bridge')}
          </Button>
          <Button {...button} variant="secondary" onClick={() => actions.edit(story)}>
            {__('Pick and edit', 'yha-bridge')}
          </Button>
        </>
      )}
      {canImport(story) && (
        <Button {...button} variant="primary" onClick={() => actions.import(story)}>
          {__('Import', 'yha-bridge')}
        </Button>
      )}
      {editUrl && (
        <Button size="compact" variant="secondary" href={editUrl}>
          {__('Edit', 'yha-bridge')}
        </Button>
      )}
      {story.version > 0 && story.state !== 'cancelled' && <AddToPost key={story.no} story={story} />}
      {viewUrl && (
        <Button size="compact" variant="tertiary" href={viewUrl} target="_blank">
          {stateOf(story) === 'published' ? __('View', 'yha-bridge') : __('Preview', 'yha-bridge')}
        </Button>
      )}
      {canDismiss(story) && (
        <Button {...button} variant="tertiary" isDestructive onClick={() => actions.dismiss([story])}>
          {__('Dismiss', 'yha-bridge')}
        </Button>
      )}
      <TreatAsCancelled story={story} onChanged={actions.onChanged} />
    </div>
  );
}
