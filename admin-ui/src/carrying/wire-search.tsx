import { Button, Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ask, type DeskStory } from '../api/desk.ts';
import { explain } from '../api/failures.ts';
import { useQuery } from '../api/use-query.ts';
import { SearchField } from '../components/fields.tsx';
import { Age } from '../components/time.tsx';
import { insert, notices } from './editor.ts';
import { Problem, StoryParts } from './story-parts.tsx';

async function addToTab(blocks: string): Promise<void> {
  const message = (await insert(blocks))
    ? __('Added with its credit. Save the post to keep it.', 'yha-bridge')
    : __('This post does not allow these blocks, so nothing was added.', 'yha-bridge');
  notices().createNotice('info', message, { type: 'snackbar' });
}

/** Finds a story of any wire, and adds the chosen parts of it to the open post. */
export function WireSearch() {
  const [search, setSearch] = useState('');
  const [story, setStory] = useState<DeskStory | null>(null);
  const { data, failure } = useQuery('stories/list', story ? null : { search });

  if (story) {
    return (
      <div className="yha-wire-search">
        <Button variant="link" onClick={() => setStory(null)}>
          {__('Back to the search', 'yha-bridge')}
        </Button>
        <h3>
          {story.title} ({story.source.name})
        </h3>
        <StoryParts no={story.no} send={(order) => ask('carrying/take', order)} onAdded={addToTab} />
      </div>
    );
  }
  const rows = data?.rows
    .flatMap((row): DeskStory[] => [row, ...row.under])
    .filter(({ state, title }) => !['cancelled', 'notice', 'joined'].includes(state) && title !== '');
  return (
    <div className="yha-wire-search">
      <SearchField label={__('Search the wires', 'yha-bridge')} value={search} onChange={setSearch} />
      {failure ? <Problem text={explain(failure)} /> : !rows && <Spinner />}
      {rows?.length === 0 && <p>{__('No story has these words.', 'yha-bridge')}</p>}
      {rows?.map((row) => (
        <button key={row.no} type="button" className="yha-wire-search__story" onClick={() => setStory(row)}>
          {row.title}
          <small>
            {row.source.name} · <Age since={row.receivedAt} />
          </small>
        </button>
      ))}
    </div>
  );
}
