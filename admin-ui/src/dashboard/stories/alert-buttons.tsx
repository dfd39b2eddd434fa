import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { DeskStory } from '../../api/desk.ts';
import type { StoryActions } from './use-story-actions.ts';

export interface StoryProps {
  story: DeskStory;
  actions: StoryActions;
}

const SMALL = { variant: 'secondary', size: 'compact' } as const;

export function MarkSeen({ story, actions }: StoryProps) {
  return (
    <Button {...SMALL} disabled={actions.busy} onClick={() => actions.acknowledge(story)}>
      {__('Mark as seen', 'yha-bridge')}
    </Button>
  );
}

export function RetryOrLeave({ story, actions }: StoryProps) {
  return (
    <>
      <Button {...SMALL} disabled={actions.busy} onClick={() => actions.retry(story)}>
        {__('Try again', 'yha-bridge')}
      </Button>
      {story.attention && <MarkSeen story={story} actions={actions} />}
    </>
  );
}

/** Opens the post with its review showing. Null when the user cannot edit it. */
export function reviewButton({ post }: DeskStory, label: string) {
  return post?.editUrl ? (
    <Button {...SMALL} href={`${post.editUrl}&yha-review=1`}>
      {label}
    </Button>
  ) : null;
}
