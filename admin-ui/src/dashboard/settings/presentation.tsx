import { __ } from '@wordpress/i18n';
import type { Settings } from '../../../../bridge/src/model/settings.ts';
import { choicesOf, SelectField, TextField, ToggleField } from '../../components/fields.tsx';
import { ownFieldChoices } from '../field-names.ts';
import { type Form, Rows, Section } from './form.tsx';

type MetaRow = Settings['metaMap'][number];

const LEADS = choicesOf<Settings['lead']>({
  excerpt: __('The excerpt', 'yha-bridge'),
  paragraph: __('The first paragraph', 'yha-bridge'),
  both: __('Both', 'yha-bridge'),
});

const RESIZERS = choicesOf<Settings['photoSizes']>({
  bridge: __('The bridge, which is faster', 'yha-bridge'),
  wordpress: 'WordPress',
});

const META_FIELDS = choicesOf<MetaRow['field']>({
  lead: __('Lead', 'yha-bridge'),
  flash: __('Flash', 'yha-bridge'),
  title: __('Headline', 'yha-bridge'),
  category: __('Category', 'yha-bridge'),
  credit: __('Credit line', 'yha-bridge'),
  no: __('Story number', 'yha-bridge'),
  version: __('Version', 'yha-bridge'),
  'gallery.ids': __('Gallery: ids with commas', 'yha-bridge'),
  'gallery.list': __('Gallery: a list of ids', 'yha-bridge'),
  'gallery.files': __('Gallery: addresses by id', 'yha-bridge'),
  'video.url': __('Video: its address', 'yha-bridge'),
  'video.id': __('Video: its id', 'yha-bridge'),
});

export function PresentationSection({ bind }: Form) {
  return (
    <Section
      title={__('Presentation', 'yha-bridge')}
      about={__(
        'How a story looks to readers. Each source’s credit line is on the Sources screen.',
        'yha-bridge',
      )}
    >
      <SelectField label={__('Where the lead goes', 'yha-bridge')} choices={LEADS} {...bind('lead')} />
      <TextField
        label={__('Correction notice', 'yha-bridge')}
        help={__(
          'Shown with a story that was corrected after it was published. Leave it empty for none.',
          'yha-bridge',
        )}
        {...bind('correctionNotice')}
      />
      <ToggleField
        label={__('Show when a story was first published and last updated', 'yha-bridge')}
        {...bind('showTimes')}
      />
      <ToggleField
        label={__('Embed videos and posts from known providers', 'yha-bridge')}
        help={__(
          'YouTube, X and others then load in readers’ browsers. While this is off, a story that has one is flagged.',
          'yha-bridge',
        )}
        {...bind('embeds')}
      />
      <SelectField
        label={__('Who resizes photos', 'yha-bridge')}
        help={__(
          'Choose WordPress if a plugin adds a watermark and it is missing from the smaller sizes.',
          'yha-bridge',
        )}
        choices={RESIZERS}
        {...bind('photoSizes')}
      />
    </Section>
  );
}

export function ThemeFieldsSection({ bind, problemAt, ownFields }: Form) {
  return (
    <Section
      title={__('Theme fields', 'yha-bridge')}
      about={__(
        'Many news themes keep the lead, the breaking-news flag, a gallery or a video in post meta. Name their keys here. A value that an editor has changed stays.',
        'yha-bridge',
      )}
    >
      <Rows<MetaRow>
        {...bind('metaMap')}
        blank={{ field: 'lead', key: '' }}
        addLabel={__('Add a field', 'yha-bridge')}
        removeLabel={__('Remove this row', 'yha-bridge')}
      >
        {({ field, key }, change, index) => (
          <>
            <SelectField
              label={__('Story’s field', 'yha-bridge')}
              choices={[...META_FIELDS, ...ownFieldChoices(ownFields)]}
              value={field}
              onChange={(field) => change({ field })}
              problem={problemAt(`metaMap.${index}.field`)}
            />
            <TextField
              label={__('Meta key', 'yha-bridge')}
              value={key}
              onChange={(key) => change({ key })}
              problem={problemAt(`metaMap.${index}.key`)}
            />
          </>
        )}
      </Rows>
    </Section>
  );
}
