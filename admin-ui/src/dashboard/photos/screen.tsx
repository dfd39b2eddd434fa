import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { useQuery } from '../../api/use-query.ts';
import { SearchField } from '../../components/fields.tsx';
import { Pager } from '../../components/list-controls.tsx';
import { useAddress } from '../../components/use-address.ts';
import { Empty, Header, Loaded } from '../page.tsx';
import { PhotoGrid } from './grid.tsx';

const FIRST_ADDRESS = { search: '' };

/** The section is not drawn while nothing waits. */
function CameAlone({ search }: { search: string }) {
  const [page, setPage] = useState(1);
  const { data } = useQuery('photos/list', { page, search });
  if (!data || (data.rows.length === 0 && page === 1)) return null;
  const title = __('Came without a story', 'yha-bridge');
  return (
    <section className="yha-sheet" aria-label={title}>
      <h2>{title}</h2>
      <PhotoGrid photos={data.rows} />
      <Pager page={page} hasMore={data.hasMore} onChange={setPage} />
    </section>
  );
}

function FromStories({ search }: { search: string }) {
  // Each page goes on from where the one before it ended, so photos that arrive meanwhile shift nothing.
  const [starts, setStarts] = useState<number[]>([]);
  const query = useQuery('photos/search', { search, after: starts.at(-1) ?? null });
  const title = __('From stories', 'yha-bridge');
  return (
    <Loaded query={query}>
      {({ photos, next }) => (
        <section className="yha-sheet" aria-label={title} aria-busy={query.outdated}>
          <h2>{title}</h2>
          {photos.length === 0 && next === null && (
            <Empty
              icon="format-image"
              title={
                search
                  ? __('No story with a photo has these words', 'yha-bridge')
                  : __('No story has brought a photo yet', 'yha-bridge')
              }
            />
          )}
          <PhotoGrid
            photos={photos.filter(({ id }, at) => photos.findIndex((one) => one.id === id) === at)}
          />
          <Pager
            page={starts.length + 1}
            hasMore={next !== null && !query.outdated}
            onChange={(page) => setStarts([...starts, ...(next === null ? [] : [next])].slice(0, page - 1))}
          />
        </section>
      )}
    </Loaded>
  );
}

/** This screen does not refresh itself, so that no photo moves under the pointer. */
export function PhotosScreen() {
  const [{ search }, go] = useAddress(FIRST_ADDRESS);
  const [round, setRound] = useState(0);
  return (
    <>
      <Header
        title={__('Photos', 'yha-bridge')}
        summary={__('Find a photo in any story, and add it to the media library by itself.', 'yha-bridge')}
      >
        <Button variant="tertiary" size="compact" onClick={() => setRound(round + 1)}>
          {__('Refresh', 'yha-bridge')}
        </Button>
      </Header>
      <div className="yha-toolbar">
        <SearchField
          label={__('Search captions, credits and stories', 'yha-bridge')}
          value={search}
          onChange={(search) => go({ search })}
        />
      </div>
      <div key={`${round} ${search}`}>
        <CameAlone search={search} />
        <FromStories search={search} />
      </div>
    </>
  );
}
