import { __, sprintf } from '@wordpress/i18n';
import type { MappedField, SentField } from '../../../../bridge/src/model/mapping.ts';
import type { PayloadSample } from '../../../../bridge/src/protocol/admin.ts';
import { Badge } from '../../components/badge.tsx';
import { Callout } from '../../components/callout.tsx';
import { PostPreview } from '../../components/post-preview.tsx';
import { siteTime } from '../../components/time.tsx';
import { FailureText } from '../failure.tsx';

const FIELD_NAMES: Record<string, string> = {
  'story.no': __('Story number', 'yha-bridge'),
  'story.version': __('Version', 'yha-bridge'),
  'story.title': __('Headline', 'yha-bridge'),
  'story.lead': __('Lead', 'yha-bridge'),
  'story.body': __('Text', 'yha-bridge'),
  'story.category': __('Category', 'yha-bridge'),
  'story.tags': __('Tags', 'yha-bridge'),
  'story.priority': __('Priority', 'yha-bridge'),
  'story.embargo': __('Embargo', 'yha-bridge'),
  'story.usageNote': __('Usage note', 'yha-bridge'),
  'story.media': __('Photos and video', 'yha-bridge'),
  'asset.id': __('Media: id', 'yha-bridge'),
  'asset.version': __('Media: version', 'yha-bridge'),
  'asset.kind': __('Media: kind', 'yha-bridge'),
  'asset.url': __('Media: address', 'yha-bridge'),
  'asset.title': __('Media: title', 'yha-bridge'),
  'asset.caption': __('Media: caption', 'yha-bridge'),
  'asset.credit': __('Media: credit', 'yha-bridge'),
  'asset.embargo': __('Media: embargo', 'yha-bridge'),
};

function MappedRow({ field, lookedFor, found }: MappedField) {
  return (
    <tr>
      <th scope="row">{FIELD_NAMES[field] ?? field}</th>
      <td className="yha-technical">{found?.path ?? lookedFor.join(', ')}</td>
      <td>
        {found ? (
          <span className="yha-mapping__value">{found.value}</span>
        ) : (
          <Badge tone="warning">{__('Not in the payload', 'yha-bridge')}</Badge>
        )}
      </td>
    </tr>
  );
}

function LeftOverRow({ path, value }: SentField) {
  return (
    <tr>
      <th scope="row">
        <Badge tone="neutral">{__('Left over', 'yha-bridge')}</Badge>
      </th>
      <td className="yha-technical">{path}</td>
      <td>{value}</td>
    </tr>
  );
}

export function Mapping({
  sample: { at, trial, fields, leftOver, failure, preview },
}: {
  sample: PayloadSample;
}) {
  const caption = trial ? __('The trial of %s', 'yha-bridge') : __('The story of %s', 'yha-bridge');
  return (
    <>
      {failure && (
        <Callout tone="error" title={__('The profile cannot read this payload', 'yha-bridge')}>
          <FailureText failure={failure} />
        </Callout>
      )}
      <table className="yha-table yha-mapping">
        <caption>{sprintf(caption, siteTime(at))}</caption>
        <thead>
          <tr>
            <th scope="col">{__('Read as', 'yha-bridge')}</th>
            <th scope="col">{__('Agency’s field', 'yha-bridge')}</th>
            <th scope="col">{__('Value', 'yha-bridge')}</th>
          </tr>
        </thead>
        <tbody>
          {fields.map((field, index) => (
            <MappedRow key={index} {...field} />
          ))}
          {leftOver.map((field, index) => (
            <LeftOverRow key={index} {...field} />
          ))}
        </tbody>
      </table>
      {preview && (
        <section className="yha-preview" aria-label={__('Preview of the post', 'yha-bridge')}>
          <Badge tone="neutral">{__('Preview of the post', 'yha-bridge')}</Badge>
          <PostPreview {...preview} body={preview.body + preview.closing} />
        </section>
      )}
    </>
  );
}
