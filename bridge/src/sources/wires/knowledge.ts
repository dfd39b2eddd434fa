import type { Store } from '../../store/store.ts';
import type { Knowledge } from './event.ts';

export function knowledgeIn(store: Store, addressOf: Knowledge['addressOf']): Knowledge {
  return {
    settings: store.settings.read(),
    story(no) {
      const record = store.stories.find(no);
      return { record, newest: record && store.versions.find(no, record.version)?.story };
    },
    asset: (id) => store.assets.find(id)?.asset ?? null,
    addressOf,
  };
}
