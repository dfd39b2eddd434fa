import { Button, CheckboxControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, _x } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { EVERY_STORY, STORY_VIEWS, type StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import type { DeskSummary } from '../../../../bridge/src/protocol/admin.ts';
import type { Choice } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { addDays, isDay, startOf } from '../../components/days.ts';
import { choicesOf, NO_MARGIN, SearchField, TextField } from '../../components/fields.tsx';
import { SeveralChoices } from '../../components/several-choices.tsx';
import { Views } from '../../components/list-controls.tsx';

const VIEWS = choicesOf<StoryFilter['view']>({
  all: __('All', 'yha-bridge'),
  desk: _x('On the desk', 'list of stories', 'yha-bridge'),
  attention: __('Needs attention', 'yha-bridge'),
  draft: __('Drafts', 'yha-bridge'),
  scheduled: _x('Scheduled', 'list of stories', 'yha-bridge'),
  published: _x('Published', 'list of stories', 'yha-bridge'),
  cancelled: _x('Cancelled', 'list of stories', 'yha-bridge'),
  skipped: _x('Skipped', 'list of stories', 'yha-bridge'),
  removed: _x('Dismissed', 'list of stories', 'yha-bridge'),
});

/** In the address, `from` and `until` are days, and `story` is the one being read. */
export const FIRST_ADDRESS = { ...EVERY_STORY, story: '' };
export type DeskAddress = typeof FIRST_ADDRESS;

export function filterAt({
  view,
  search,
  category,
  city,
  source,
  copiesOf,
  flashOnly,
  photoOnly,
  from,
  until,
}: DeskAddress): StoryFilter {
  return {
    ...{ search, category, city, source, copiesOf, flashOnly, photoOnly },
    view: STORY_VIEWS.includes(view) ? view : 'all',
    from: isDay(from) ? startOf(from) : '',
    until: isDay(until) ? startOf(addDays(until, 1)) : '',
  };
}

export const isNarrowed = (filter: StoryFilter) =>
  Object.values({ ...filter, view: '' })
    .flat()
    .some(Boolean);

interface Props {
  address: DeskAddress;
  onChange: (change: Partial<DeskAddress>) => void;
}

export function StoryViews({ address, onChange, summary }: Props & { summary: DeskSummary | undefined }) {
  const offered = VIEWS.filter(
    ({ value }) => value !== 'desk' || summary?.hasDesk || address.view === 'desk',
  );
  return (
    <Views
      label={__('Stories to show', 'yha-bridge')}
      views={offered.map((view) =>
        view.value === 'attention' ? { ...view, count: summary?.attention } : view,
      )}
      current={address.view}
      onChange={(view) => onChange({ view })}
    />
  );
}

/** Enter and Esc give the keys back to the desk. */
function leaveSearch({ key, target }: { key: string; target: EventTarget }) {
  if (
    (key === 'Enter' || key === 'Escape') &&
    target instanceof HTMLElement &&
    target.matches('.yha-search input')
  )
    target.blur();
}

export function StoryFilters({ address, onChange, children }: Props & { children: ReactNode }) {
  const categories = useQuery('stories/categories', {}, 60_000).data ?? [];
  const cities = useQuery('stories/cities', {}, 60_000).data ?? [];
  const sources = useQuery('sources/list', {}).data ?? [];
  const { copiesOf, flashOnly, photoOnly, from, until } = address;
  const [isOpened, setOpened] = useState(false);
  const hasMore = Boolean(flashOnly || photoOnly || from || until);

  const several = (key: 'source' | 'category' | 'city', label: string, choices: Choice<string>[]) => (
    <SeveralChoices
      {...{ label, choices }}
      value={address[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const named = (names: string[]) => names.map((name) => ({ value: name, label: name }));

  return (
    <>
      <div className="yha-toolbar" onKeyDown={leaveSearch}>
        <SearchField
          label={__('Search: word "a phrase" -without', 'yha-bridge')}
          value={address.search}
          onChange={(search) => onChange({ search })}
        />
        {(sources.length > 1 || address.source.length > 0) &&
          several(
            'source',
            __('Source', 'yha-bridge'),
            sources.map(({ id, name }) => ({ value: id, label: name })),
          )}
        {several('category', __('Category', 'yha-bridge'), named(categories))}
        {several('city', __('City', 'yha-bridge'), named(cities))}
        <Button
          icon="filter"
          size="compact"
          label={__('More filters', 'yha-bridge')}
          aria-expanded={isOpened || hasMore}
          isPressed={isOpened || hasMore}
          onClick={() => setOpened(!isOpened)}
        />
        {copiesOf && (
          <Button
            size="compact"
            isPressed
            icon="no-alt"
            iconPosition="right"
            onClick={() => onChange({ copiesOf: '' })}
          >
            {__('One event’s stories', 'yha-bridge')}
          </Button>
        )}
        {children}
      </div>
      {(isOpened || hasMore) && (
        <div className="yha-toolbar is-more">
          <TextField
            type="date"
            label={__('First day', 'yha-bridge')}
            value={from}
            onChange={(from) => onChange({ from })}
          />
          <TextField
            type="date"
            label={__('Last day', 'yha-bridge')}
            value={until}
            onChange={(until) => onChange({ until })}
          />
          <CheckboxControl
            {...NO_MARGIN}
            label={__('Flash only', 'yha-bridge')}
            checked={flashOnly}
            onChange={(flashOnly) => onChange({ flashOnly })}
          />
          <CheckboxControl
            {...NO_MARGIN}
            label={__('With a photo', 'yha-bridge')}
            checked={photoOnly}
            onChange={(photoOnly) => onChange({ photoOnly })}
          />
        </div>
      )}
    </>
  );
}
