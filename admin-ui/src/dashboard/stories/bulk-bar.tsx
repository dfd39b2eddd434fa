import { Button, CheckboxControl } from '@wordpress/components';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { DeskStory } from '../../api/desk.ts';
import { NO_MARGIN } from '../../components/fields.tsx';
import { canDismiss, canPublish, hasUnseenChange, isOnDesk } from './standing.ts';
import type { StoryActions } from './use-story-actions.ts';

interface BulkProps {
  stories: DeskStory[];
  selected: DeskStory[];
  onSelect: (stories: DeskStory[]) => void;
  actions: StoryActions;
}

export function BulkBar({ stories, selected, onSelect, actions }: BulkProps) {
  const count = selected.length;
  const hasAll = stories.every(({ no }) => selected.some((story) => story.no === no));
  const pickable = selected.filter(isOnDesk).length;
  const changed = selected.filter(hasUnseenChange).length;
  const [publishable, dismissable] = [selected.filter(canPublish).length, selected.filter(canDismiss).length];
  return (
    <>
      <CheckboxControl
        {...NO_MARGIN}
        label={
          count === 0
            ? __('Select all', 'yha-bridge')
            : sprintf(_n('%d story selected', '%d stories selected', count, 'yha-bridge'), count)
        }
        checked={hasAll}
        indeterminate={count > 0 && !hasAll}
        onChange={(all) => onSelect(all ? stories : [])}
      />
      {count > 0 && (
        <div className="yha-actions">
          {changed > 0 && (
            <Button
              variant="secondary"
              size="compact"
              disabled={actions.busy}
              onClick={() => actions.showChanges(selected)}
            >
              {sprintf(__('Changes (%d)', 'yha-bridge'), changed)}
            </Button>
          )}
          {pickable > 0 && (
            <Button
              variant="secondary"
              size="compact"
              disabled={actions.busy}
              onClick={() => actions.pick(selected)}
            >
              {sprintf(__('Pick (%d)', 'yha-bridge'), pickable)}
            </Button>
          )}
          <Button
            variant="primary"
            size="compact"
            disabled={actions.busy || publishable === 0}
            onClick={() => actions.publish(selected)}
          >
            {sprintf(__('Publish (%d)', 'yha-bridge'), publishable)}
          </Button>
          <Button
            variant="secondary"
            size="compact"
            disabled={actions.busy || dismissable === 0}
            onClick={() => actions.dismiss(selected)}
          >
            {sprintf(__('Dismiss (%d)', 'yha-bridge'), dismissable)}
          </Button>
        </div>
      )}
    </>
  );
}
