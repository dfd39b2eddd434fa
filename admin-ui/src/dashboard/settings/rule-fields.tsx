import { Button, CheckboxControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Rule } from '../../../../bridge/src/model/settings.ts';
import type { SiteChoices } from '../../api/desk.ts';
import {
  AddField,
  choicesOf,
  GONE,
  goneLabel,
  ListField,
  NO_MARGIN,
  SelectField,
  ToggleField,
} from '../../components/fields.tsx';
import { NEW_STATUSES } from '../statuses.ts';
import type { Form } from './form.tsx';
import { DayCondition } from './rule-days.tsx';
import { FieldConditions, MetaEffects } from './rule-rows.tsx';

const AS_USUAL = { value: undefined, label: __('As for other stories', 'yha-bridge') };

export const SKIP = __('Skip the story', 'yha-bridge');

interface PartProps<Part> {
  value: Part;
  onChange: (value: Part) => void;
  problemAt: (field: string) => string | undefined;
}

/** A source that is no longer listed stays in view for as long as the rule names it. */
function SourceCondition({
  sources,
  value,
  onChange,
}: Pick<Form, 'sources'> & Omit<PartProps<string[]>, 'problemAt'>) {
  const names = new Map([
    ...value.map((id) => [id, id] as const),
    ...sources.map(({ id, name }) => [id, name] as const),
  ]);
  if (names.size === 1 && value.length === 0) return null;
  return (
    <fieldset className="yha-checks">
      <legend>{__('Source is one of', 'yha-bridge')}</legend>
      {[...new Set([...sources.map(({ id }) => id), ...value])].map((id) => (
        <CheckboxControl
          {...NO_MARGIN}
          key={id}
          label={names.get(id)}
          checked={value.includes(id)}
          onChange={(checked) => onChange(checked ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}

export function Conditions({
  value: when,
  onChange,
  problemAt,
  agencyCategories,
  ownFields,
  sources,
  timeZone,
}: PartProps<Rule['when']> & Pick<Form, 'ownFields' | 'sources' | 'timeZone' | 'agencyCategories'>) {
  const list = (
    field: 'categories' | 'tags' | 'titleWords' | 'textWords' | 'withoutWords' | 'hours' | 'sources',
  ) => ({
    value: when[field] ?? [],
    onChange: (entries: string[]) => onChange({ ...when, [field]: entries.length > 0 ? entries : undefined }),
    problem: problemAt(field),
  });
  return (
    <fieldset className="yha-stack">
      <legend>{__('When all of these hold', 'yha-bridge')}</legend>
      <SelectField<Rule['when']['priority']>
        label={__('Priority', 'yha-bridge')}
        choices={[
          { value: undefined, label: __('Any', 'yha-bridge') },
          { value: 'flash', label: __('Flash', 'yha-bridge') },
          { value: 'normal', label: __('Normal', 'yha-bridge') },
        ]}
        value={when.priority}
        onChange={(priority) => onChange({ ...when, priority })}
      />
      <ListField label={__('Category is one of', 'yha-bridge')} {...list('categories')} />
      <AddField
        label={__('Add one that the agency has used', 'yha-bridge')}
        choices={agencyCategories.map((name) => ({ value: name, label: name }))}
        onAdd={(name) => list('categories').onChange([...new Set([...(when.categories ?? []), name])])}
      />
      <ListField label={__('Has one of these tags', 'yha-bridge')} {...list('tags')} />
      <ListField label={__('Headline has one of these words', 'yha-bridge')} {...list('titleWords')} />
      <ListField label={__('Text has one of these words', 'yha-bridge')} {...list('textWords')} />
      <ListField
        label={__('Text has none of these words', 'yha-bridge')}
        help={__(
          'The text includes the headline and the lead. Whole words match; end one with * to allow any ending, as in “deprem*”.',
          'yha-bridge',
        )}
        {...list('withoutWords')}
      />
      <SelectField<boolean | undefined>
        label={__('Photo', 'yha-bridge')}
        choices={[
          { value: undefined, label: __('Any', 'yha-bridge') },
          { value: true, label: __('With a photo', 'yha-bridge') },
          { value: false, label: __('Without a photo', 'yha-bridge') },
        ]}
        value={when.hasPhoto}
        onChange={(hasPhoto) => onChange({ ...when, hasPhoto })}
      />
      <ListField
        label={__('Arrives in these hours', 'yha-bridge')}
        help={sprintf(
          __(
            'Such as 23:00-07:00, in the site’s time zone (%s). A night counts as the day on which it begins.',
            'yha-bridge',
          ),
          timeZone,
        )}
        {...list('hours')}
      />
      <DayCondition value={when.days} onChange={(days) => onChange({ ...when, days })} />
      <SourceCondition sources={sources} value={when.sources ?? []} onChange={list('sources').onChange} />
      <FieldConditions
        ownFields={ownFields}
        problemAt={problemAt}
        value={when.fields}
        onChange={(fields) => onChange({ ...when, fields })}
      />
    </fieldset>
  );
}

/** Categories are picked from the site's list, so a rule cannot name one that does not exist. */
export function CategoryEffects({
  value,
  onChange,
  categories,
}: Omit<PartProps<number[]>, 'problemAt'> & Pick<SiteChoices, 'categories'>) {
  const nameOf = (id: number) => categories.find((category) => category.value === id)?.label;
  return (
    <>
      <AddField
        label={__('Add these categories', 'yha-bridge')}
        choices={categories.filter((category) => !value.includes(category.value))}
        onAdd={(id) => onChange([...value, id])}
      />
      {value.length > 0 && (
        <div className="yha-actions">
          {value.map((id) => (
            <Button
              key={id}
              variant="secondary"
              size="compact"
              icon="no-alt"
              isDestructive={!nameOf(id)}
              text={nameOf(id) ?? goneLabel(id)}
              aria-label={sprintf(__('Remove “%s”', 'yha-bridge'), nameOf(id) ?? goneLabel(id))}
              onClick={() => onChange(value.filter((other) => other !== id))}
            />
          ))}
        </div>
      )}
      {!value.every(nameOf) && <p className="yha-problem">{GONE}</p>}
    </>
  );
}

export function Effects({
  value: then,
  onChange,
  problemAt,
  hasProblem,
  choices,
}: PartProps<Rule['then']> & { hasProblem: boolean; choices: SiteChoices }) {
  const change = (fields: Rule['then']) => onChange({ ...then, ...fields });
  // Skipping hides the other effects. Once one is refused they stay in view, so that it can be corrected.
  const [wasRefused, setWasRefused] = useState(false);
  if (hasProblem && !wasRefused) setWasRefused(true);

  return (
    <fieldset className="yha-stack">
      <legend>{__('Then', 'yha-bridge')}</legend>
      <SelectField<Rule['then']['status'] | 'skip'>
        label={__('Action', 'yha-bridge')}
        choices={[AS_USUAL, ...choicesOf({ ...NEW_STATUSES, skip: SKIP })]}
        value={then.skip ? 'skip' : then.status}
        onChange={(action) =>
          action === 'skip' ? change({ skip: true }) : change({ skip: undefined, status: action })
        }
      />
      <div className="yha-stack" hidden={then.skip && !wasRefused}>
        <div className="yha-columns">
          <SelectField<number | undefined>
            label={__('Author', 'yha-bridge')}
            choices={[AS_USUAL, ...choices.authors]}
            value={then.author}
            onChange={(author) => change({ author })}
          />
          <SelectField<string | undefined>
            label={__('Post type', 'yha-bridge')}
            choices={[AS_USUAL, ...choices.postTypes]}
            value={then.postType}
            onChange={(postType) => change({ postType })}
          />
        </div>
        <CategoryEffects
          value={then.addCategories ?? []}
          onChange={(addCategories) => change({ addCategories })}
          categories={choices.categories}
        />
        <ListField
          label={__('Add these tags', 'yha-bridge')}
          value={then.addTags ?? []}
          onChange={(addTags) => change({ addTags })}
          problem={problemAt('addTags')}
        />
        <MetaEffects value={then.setMeta} onChange={(setMeta) => change({ setMeta })} problemAt={problemAt} />
        <ToggleField
          label={__('Try the later rules too', 'yha-bridge')}
          value={then.continue ?? false}
          onChange={(goesOn) => change({ continue: goesOn || undefined })}
        />
      </div>
    </fieldset>
  );
}
