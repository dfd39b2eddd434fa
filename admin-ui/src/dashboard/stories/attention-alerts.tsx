import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Attention } from '../../../../bridge/src/model/story-record.ts';
import { Callout } from '../../components/callout.tsx';
import { MarkSeen, RetryOrLeave, reviewButton, type StoryProps } from './alert-buttons.tsx';
import { ATTENTION } from './badges.tsx';

interface Explanation {
  text: string;
  buttons?: (props: StoryProps) => ReactNode;
}

const markSeen = (props: StoryProps) => <MarkSeen {...props} />;

/** The reasons for attention that a sentence and a button settle. The others have alerts of their own. */
const EXPLANATIONS: Partial<Record<Attention, Explanation>> = {
  edits_cancelled: {
    text: __('An editor had worked on the post. That work is kept, and can be copied.', 'yha-bridge'),
    buttons: markSeen,
  },
  newer_than_cancellation: {
    text: __(
      'Ask the agency which of the two stands. Only an administrator can revive the story.',
      'yha-bridge',
    ),
    buttons: markSeen,
  },
  held: {
    text: __(
      'A change of the agency’s was not applied, because an editor has reworded the post. It waits until someone chooses.',
      'yha-bridge',
    ),
    buttons: ({ story }) => reviewButton(story, __('Compare and choose', 'yha-bridge')),
  },
  stale_figure: {
    text: __('Wording that the agency has corrected or removed is still in the post.', 'yha-bridge'),
    buttons: ({ story }) => reviewButton(story, __('Show where', 'yha-bridge')),
  },
  source_stopped: {
    text: __(
      'Its source is paused or removed, so it is not published by itself. Check with the agency that it still stands, and publish it after its embargo.',
      'yha-bridge',
    ),
  },
  masked_words: {
    text: __(
      'An earlier version of the bridge put “yha-secret” in the place of a word or a part of a link. Mend it in the post.',
      'yha-bridge',
    ),
    buttons: markSeen,
  },
  usage_note_added: {
    text: __(
      'The note came after the story was published or scheduled. Check that it may stay.',
      'yha-bridge',
    ),
    buttons: markSeen,
  },
  media_failed: {
    text: __('The story came without one of its files. Its history has the cause.', 'yha-bridge'),
    buttons: (props) => <RetryOrLeave {...props} />,
  },
  left_off: {
    text: __(
      'Some were unreadable or over the limit. The payload in the delivery log has them all.',
      'yha-bridge',
    ),
    buttons: markSeen,
  },
  content_removed: {
    text: __(
      'The post cannot show something that was in the text. The “Left out” tab lists it.',
      'yha-bridge',
    ),
    buttons: markSeen,
  },
};

export function AttentionAlerts(props: StoryProps) {
  return props.story.attentionReasons.map((reason) => {
    const explanation = EXPLANATIONS[reason];
    return (
      explanation && (
        <Callout key={reason} tone="warning" title={ATTENTION[reason]} actions={explanation.buttons?.(props)}>
          <p>{explanation.text}</p>
        </Callout>
      )
    );
  });
}
