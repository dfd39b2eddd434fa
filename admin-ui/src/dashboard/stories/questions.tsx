import { Button, CheckboxControl, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { DeskAction, Question, Warning } from '../../../../bridge/src/protocol/admin.ts';
import { Callout } from '../../components/callout.tsx';
import { NO_MARGIN } from '../../components/fields.tsx';
import { WordDiff } from '../../components/word-diff.tsx';
import { titleOf } from './badges.tsx';
import { Copy } from './copies.tsx';
import type { Asking, StoryActions } from './use-story-actions.ts';

const BEFORE_GOING_ON = [__('Read before going on', 'yha-bridge'), __('Go on', 'yha-bridge')] as const;

/** The dialog's title, and its button that goes on. */
const WORDS: Record<DeskAction, readonly [string, string]> = {
  pick: [__('Read before picking', 'yha-bridge'), __('Pick it anyway', 'yha-bridge')],
  publish: [__('Read before publishing', 'yha-bridge'), __('I have read this, publish', 'yha-bridge')],
  dismiss: [__('Read before dismissing', 'yha-bridge'), __('Dismiss it anyway', 'yha-bridge')],
  restore: BEFORE_GOING_ON,
  retry: BEFORE_GOING_ON,
  acknowledge: BEFORE_GOING_ON,
};

const WARNINGS: Record<Warning, string> = {
  outdated_wording: __('The post still has words that the agency has since corrected.', 'yha-bridge'),
  unseen_change: __('The agency has changed this story. Check that the post is still right.', 'yha-bridge'),
  order_in_doubt: __('It is unclear which of the source’s copies is the newest.', 'yha-bridge'),
  may_be_continued: `${__('A story under another number may continue this one', 'yha-bridge')}.`,
  legal_warning: __('The agency advises a legal check before this story is published.', 'yha-bridge'),
  correction_in_words: __('The agency sent a correction note. Open the story to read it.', 'yha-bridge'),
  behind: __('The agency has sent a newer version, which could not be applied yet.', 'yha-bridge'),
  doubtful_reading: __('One of its fields may forbid publishing. Open the story to see which.', 'yha-bridge'),
};

/** What the bridge asks before an action goes on. It does not refresh, so an answer covers what was on the screen. */
export function Questions({ actions: { asking } }: { actions: StoryActions }) {
  return asking ? <Dialog key={asking.id} {...asking} /> : null;
}

function Dialog({ action, stories, goOnWith }: Asking) {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const chosen = stories.filter(({ story }) => !leftOut.includes(story.no));
  const [title, goOn] = WORDS[action];
  const cancel = () => goOnWith([]);
  return (
    <Modal className="yha-dialog yha-questions" title={title} onRequestClose={cancel}>
      {stories.map(({ story, questions }) => (
        <Callout key={story.no} tone="warning" title={titleOf(story)}>
          {questions.map((question) => (
            <Asked key={question.id} question={question} />
          ))}
          {stories.length > 1 && (
            <CheckboxControl
              {...NO_MARGIN}
              label={__('Go on with this one', 'yha-bridge')}
              checked={!leftOut.includes(story.no)}
              onChange={(isIn) =>
                setLeftOut(isIn ? leftOut.filter((no) => no !== story.no) : [...leftOut, story.no])
              }
            />
          )}
        </Callout>
      ))}
      <div className="yha-actions is-end">
        <Button variant="tertiary" __next40pxDefaultSize onClick={cancel}>
          {__('Cancel', 'yha-bridge')}
        </Button>
        <Button
          variant="primary"
          __next40pxDefaultSize
          isDestructive={action === 'dismiss'}
          disabled={chosen.length === 0}
          onClick={() => goOnWith(chosen)}
        >
          {stories.length > 1 ? `${goOn} (${chosen.length})` : goOn}
        </Button>
      </div>
    </Modal>
  );
}

function Asked({ question }: { question: Question }) {
  if (question.kind === 'copy') return <Copy {...question} />;
  return (
    <>
      <p>{sentenceOf(question)}</p>
      {question.kind === 'changed' && question.was !== question.now && (
        <WordDiff before={question.was} after={question.now} />
      )}
    </>
  );
}

function sentenceOf(question: Exclude<Question, { kind: 'copy' }>): string {
  switch (question.kind) {
    case 'changed':
      return __('The agency has changed it since you read it.', 'yha-bridge');
    case 'usage_note':
      return sprintf(__('Usage note: %s', 'yha-bridge'), question.text);
    case 'colleagues':
      // translators: %s: one or more people's names.
      return sprintf(__('Picked or worked on by %s.', 'yha-bridge'), question.names.join(', '));
    case 'dismissed':
      return sprintf(__('%s has dismissed it.', 'yha-bridge'), question.by);
    case 'warning':
      return WARNINGS[question.warning];
    case 'scheduled':
      return __('It is scheduled, and will not be published if you dismiss it.', 'yha-bridge');
    case 'no_trash':
      return __('This site has no trash, so dismissing deletes the post for good.', 'yha-bridge');
    case 'unchecked':
      return __(
        'The bridge does not answer, so nothing was checked: a cancellation, a near-copy or a colleague’s pick may be missed.',
        'yha-bridge',
      );
  }
}
