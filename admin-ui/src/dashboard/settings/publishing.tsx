import { __ } from '@wordpress/i18n';
import { choicesOf, NumberField, SelectField, ToggleField } from '../../components/fields.tsx';
import { NEW_STATUSES } from '../statuses.ts';
import { type Form, Section } from './form.tsx';

export function PublishingSection({ bind, choices }: Form) {
  return (
    <Section
      title={__('New stories', 'yha-bridge')}
      about={__(
        'What happens to a story that no rule matches. An embargo or a cancellation always comes first.',
        'yha-bridge',
      )}
    >
      <div className="yha-columns">
        <SelectField
          label={__('When a story arrives', 'yha-bridge')}
          choices={choicesOf(NEW_STATUSES)}
          {...bind('newStoryStatus')}
        />
        <SelectField<number | null>
          label={__('Author', 'yha-bridge')}
          choices={[{ value: null, label: __('The first administrator', 'yha-bridge') }, ...choices.authors]}
          {...bind('author')}
        />
        <SelectField
          label={__('Post type', 'yha-bridge')}
          choices={choices.postTypes}
          {...bind('postType')}
        />
      </div>
      <NumberField
        label={__('Oldest story to publish automatically, in minutes', 'yha-bridge')}
        help={__(
          'An older one stays a draft, so that a backlog does not bury the front page. 0 means no limit.',
          'yha-bridge',
        )}
        {...bind('maxAgeMinutes')}
      />
      <ToggleField
        label={__('Keep stories with a usage note as drafts', 'yha-bridge')}
        help={__('The note may forbid publishing, so an editor should read it first.', 'yha-bridge')}
        {...bind('holdUsageNotes')}
      />
      <ToggleField
        label={__('Keep near-copies as drafts', 'yha-bridge')}
        help={__(
          'A story is not published automatically when the site got nearly the same text in the last two days.',
          'yha-bridge',
        )}
        {...bind('holdDuplicates')}
      />
      <ToggleField
        label={__('Hold automatic publishing', 'yha-bridge')}
        help={__(
          'New stories stay drafts and scheduled ones wait. Corrections and cancellations still apply.',
          'yha-bridge',
        )}
        {...bind('publishingHeld')}
      />
    </Section>
  );
}

/** The bridge refuses this as no whole number. JSON would turn Infinity into null, which here means no limit. */
const UNREADABLE = 0.5;

export function UnattendedMediaSection({ bind }: Form) {
  const photos = bind('unattendedPhotos');
  return (
    <Section
      title={__('Photos and video', 'yha-bridge')}
      about={__(
        'What a story takes when no editor has ticked its photos. The rest can still be found on the Photos screen. Posts that exist keep what they have.',
        'yha-bridge',
      )}
    >
      <NumberField
        label={__('Most photos for a story', 'yha-bridge')}
        help={__('The agency’s first ones are taken. Leave it empty to take all.', 'yha-bridge')}
        problem={photos.problem}
        value={photos.value === UNREADABLE ? Infinity : (photos.value ?? NaN)}
        onChange={(count) =>
          photos.onChange(Number.isNaN(count) ? null : count === Infinity ? UNREADABLE : count)
        }
      />
      <ToggleField label={__('Take its video too', 'yha-bridge')} {...bind('unattendedVideo')} />
    </Section>
  );
}
