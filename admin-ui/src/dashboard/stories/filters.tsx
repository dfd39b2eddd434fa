import { CheckboxControl } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import type { StoryFilter } from '../../../../bridge/src/protocol/admin.ts';
import { useQuery } from '../../api/use-query.ts';
import { choicesOf, NO_MARGIN, SearchField, SelectField } from '../../components/fields.tsx';
import { Views } from '../../components/list-controls.tsx';

export const VIEWS = choicesOf<StoryFilter['view']>({
  all: __('All', 'yha-bridge'),
  attention: __('Needs attention', 'yha-bridge'),
  draft: __('Drafts', 'yha-bridge'),
  scheduled: _x('Scheduled', 'list of stories', 'yha-bridge'),
  published: _x('Published', 'list of stories', 'yha-bridge'),
  cancelled: _x('Cancelled', 'list of stories', 'yha-bridge'),
  skipped: _x('Skipped', 'list of stories', 'yha-bridge'),
  removed: _x('Dismissed', 'list of stories', 'yha-bridge'),
});

interface Props {
  filter: StoryFilter;
  onChange: (change: Partial<StoryFilter>) => void;
}

export function StoryViews({ filter, onChange, attention }: Props & { attention: number | undefined }) {
  return (
    <Views
      label={__('Stories to show', 'yha-bridge')}
      views={VIEWS.map((view) => (view.value === 'attention' ? { ...view, count: attention } : view))}
      current={filter.view}
      onChange={(view) => onChange({ view })}
    />
  );
}

export function StoryFilters({ filter, onChange }: Props) {
  const categories = useQuery('stories/categories', {}, 60_000).data ?? [];
  const sources = useQuery('sources/list', {}).data ?? [];
  return (
    <div className="yha-toolbar">
      <SearchField
        label={__('Search by headline or number', 'yha-bridge')}
        value={filter.search}
        onChange={(search) => onChange({ search })}
      />
      {sources.length > 1 && (
        <SelectField
          label={__('Source', 'yha-bridge')}
          hideLabelFromVision
          value={filter.source}
          choices={[
            { value: '', label: __('All sources', 'yha-bridge') },
            ...sources.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(source) => onChange({ source })}
        />
      )}
      <SelectField
        label={__('Category', 'yha-bridge')}
        hideLabelFromVision
        value={filter.category}
        choices={[
          { value: '', label: __('All categories', 'yha-bridge') },
          ...categories.map((name) => ({ value: name, label: name })),
        ]}
        onChange={(category) => onChange({ category })}
      />
      <CheckboxControl
        {...NO_MARGIN}
        label={__('Flash only', 'yha-bridge')}
        checked={filter.flashOnly}
        onChange={(flashOnly) => onChange({ flashOnly })}
      />
    </div>
  );
}
