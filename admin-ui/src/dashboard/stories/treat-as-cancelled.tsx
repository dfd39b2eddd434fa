import { __ } from '@wordpress/i18n';
import { ask, type DeskStory } from '../../api/desk.ts';
import { titleOf } from './badges.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { useAnswer } from './use-answer.ts';

/** For a kill that came by telephone. It asks first, since only an administrator can undo it. */
export function TreatAsCancelled({ story, onChanged }: { story: DeskStory; onChanged: () => void }) {
  const { busy, answer } = useAnswer(onChanged);
  if (story.state === 'cancelled' || story.state === 'notice') return null;
  const cancel = () =>
    answer(() => ask('stories/cancel', { no: story.no }), __('The story is cancelled.', 'yha-bridge'));

  return (
    <ConfirmedButton
      label={__('Treat as cancelled', 'yha-bridge')}
      variant="tertiary"
      busy={busy}
      onConfirmed={cancel}
    >
      <p>
        <strong>{titleOf(story)}</strong>
      </p>
      <p>
        {__(
          'The story leaves the site as if the agency had cancelled it, and no later version brings it back. Only an administrator can revive it. Your name goes into the story’s history.',
          'yha-bridge',
        )}
      </p>
    </ConfirmedButton>
  );
}
