import { Button, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import type { StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import { ask } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { TextField, ToggleField } from '../../components/fields.tsx';
import { useTask } from '../toasts.tsx';
import { isNarrowed } from './filters.tsx';

const COUNT_EVERY_MS = 10_000;
const MOST_COUNTED = 100;
const LONGEST_NAME = 60;

function SaveDialog({
  filter,
  taken,
  onClose,
}: {
  filter: StoryFilter;
  taken: string[];
  onClose: () => void;
}) {
  const [name, setName] = useState((filter.search || filter.city || filter.category).slice(0, LONGEST_NAME));
  const [notifies, setNotifies] = useState(false);
  const { busy, run } = useTask();

  function save(event: FormEvent) {
    event.preventDefault();
    run(() => ask('searches/save', { name, filter, notifies }).then(onClose));
  }

  return (
    <Modal
      className="yha-dialog"
      title={__('Save this search', 'yha-bridge')}
      focusOnMount="firstContentElement"
      onRequestClose={onClose}
    >
      <form className="yha-stack" onSubmit={save}>
        <TextField
          label={__('Name', 'yha-bridge')}
          help={
            taken.includes(name.trim())
              ? __('This takes the place of your search with the same name.', 'yha-bridge')
              : __('Only you see it. Its days are not saved.', 'yha-bridge')
          }
          value={name}
          onChange={(typed) => setName(typed.slice(0, LONGEST_NAME))}
        />
        <ToggleField
          label={__('Notify when a story matches', 'yha-bridge')}
          value={notifies}
          onChange={setNotifies}
        />
        <div className="yha-actions is-end">
          <Button type="submit" variant="primary" __next40pxDefaultSize disabled={busy || !name.trim()}>
            {__('Save', 'yha-bridge')}
          </Button>
        </div>
      </form>
    </Modal>
  );
}

export function SavedSearches({
  filter,
  onOpen,
}: {
  filter: StoryFilter;
  onOpen: (filter: StoryFilter) => void;
}) {
  const { data: searches = [], refresh } = useQuery('searches/list', {}, COUNT_EVERY_MS);
  const [isSaving, setSaving] = useState(false);
  const { run } = useTask();
  const send = (route: 'searches/open' | 'searches/remove', id: number) =>
    run(() => ask(route, { id }).then(refresh));
  if (searches.length === 0 && !isNarrowed(filter)) return null;

  return (
    <div className="yha-searches" role="group" aria-label={__('Saved searches', 'yha-bridge')}>
      {searches.map(({ id, name, filter: saved, unseen }) => (
        <span key={id}>
          <Button
            size="small"
            onClick={() => {
              onOpen(saved);
              send('searches/open', id);
            }}
          >
            {name}{' '}
            {unseen > 0 && <span className="yha-views__count">{unseen < MOST_COUNTED ? unseen : '99+'}</span>}
          </Button>
          <Button
            size="small"
            icon="no-alt"
            label={sprintf(__('Delete the search “%s”', 'yha-bridge'), name)}
            onClick={() => send('searches/remove', id)}
          />
        </span>
      ))}
      {isNarrowed(filter) && (
        <Button variant="link" onClick={() => setSaving(true)}>
          {__('Save this search', 'yha-bridge')}
        </Button>
      )}
      {isSaving && (
        <SaveDialog
          filter={filter}
          taken={searches.map(({ name }) => name)}
          onClose={() => {
            setSaving(false);
            refresh();
          }}
        />
      )}
    </div>
  );
}
