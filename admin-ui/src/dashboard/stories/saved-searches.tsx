import { Button, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import type { StoryFilter } from '../../../../bridge/src/model/story-filter.ts';
import { ask, type Result } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { TextField, ToggleField } from '../../components/fields.tsx';
import { site } from '../site.ts';
import { useTask, useToast } from '../toasts.tsx';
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
  const [name, setName] = useState(
    (filter.search || [...filter.city, ...filter.category].join(', ')).slice(0, LONGEST_NAME),
  );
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
        {!site.readsOnly && (
          <ToggleField
            label={__('Notify when a story matches', 'yha-bridge')}
            value={notifies}
            onChange={setNotifies}
          />
        )}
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
  const toast = useToast();

  function remove({ id, ...search }: Result<'searches/list'>[number]) {
    run(async () => {
      await ask('searches/remove', { id });
      refresh();
      toast({
        text: sprintf(__('The search “%s” is deleted.', 'yha-bridge'), search.name),
        action: {
          label: __('Undo', 'yha-bridge'),
          onClick: () => run(() => ask('searches/save', search).then(refresh)),
        },
      });
    });
  }

  if (searches.length === 0 && !isNarrowed(filter)) return null;

  return (
    <div className="yha-searches" role="group" aria-label={__('Saved searches', 'yha-bridge')}>
      {searches.map((search) => (
        <span key={search.id}>
          <Button
            size="small"
            onClick={() => {
              onOpen(search.filter);
              run(() => ask('searches/open', { id: search.id }).then(refresh));
            }}
          >
            {search.name}{' '}
            {search.unseen > 0 && (
              <span className="yha-views__count">{search.unseen < MOST_COUNTED ? search.unseen : '99+'}</span>
            )}
          </Button>
          <Button
            size="small"
            icon="no-alt"
            label={sprintf(__('Delete the search “%s”', 'yha-bridge'), search.name)}
            onClick={() => remove(search)}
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
