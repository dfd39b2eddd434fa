import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { Placement } from '../../../../bridge/src/model/settings.ts';
import { ListField, SelectField, TextField } from '../../components/fields.tsx';
import { type Form, Rows, Section } from './form.tsx';
import { CategoryEffects } from './rule-fields.tsx';
import { MetaEffects } from './rule-rows.tsx';

const USUAL_NAMES = ['Manşet', 'Sürmanşet'];

interface CardProps extends Pick<Form, 'choices' | 'problemAt'> {
  label: string;
  placement: Placement;
  onChange: (change: Partial<Placement>) => void;
  onRemove: () => void;
}

function PlacementCard({ label, placement, onChange, onRemove, problemAt, choices }: CardProps) {
  const taxonomies = choices.taxonomies.filter(({ value }) => !['category', 'post_tag'].includes(value));
  const { addTerms = [] } = placement;
  return (
    <div className="yha-rule" role="group" aria-label={label}>
      <div className="yha-rule__head">
        <TextField
          hideLabelFromVision
          label={__('Name of the placement', 'yha-bridge')}
          value={placement.name}
          onChange={(name) => onChange({ name })}
          problem={problemAt('name')}
        />
        <Button
          __next40pxDefaultSize
          icon="trash"
          label={__('Remove the placement', 'yha-bridge')}
          onClick={onRemove}
        />
      </div>
      <div className="yha-rule__parts">
        <div className="yha-stack">
          <MetaEffects
            value={placement.setMeta}
            onChange={(setMeta) => onChange({ setMeta })}
            problemAt={problemAt}
          />
          <div className="yha-columns">
            <div className="yha-stack">
              <CategoryEffects
                value={placement.addCategories ?? []}
                onChange={(addCategories) => onChange({ addCategories })}
                categories={choices.categories}
              />
            </div>
            <ListField
              label={__('Add these tags', 'yha-bridge')}
              value={placement.addTags ?? []}
              onChange={(addTags) => onChange({ addTags })}
              problem={problemAt('addTags')}
            />
            <SelectField<string | undefined>
              label={__('Post type', 'yha-bridge')}
              choices={[
                { value: undefined, label: __('As for other stories', 'yha-bridge') },
                ...choices.postTypes,
              ]}
              value={placement.postType}
              onChange={(postType) => onChange({ postType })}
            />
          </div>
          {taxonomies.length + addTerms.length > 0 && (
            <Rows
              value={addTerms}
              onChange={(addTerms) => onChange({ addTerms })}
              problem={problemAt('addTerms')}
              blank={{ taxonomy: taxonomies[0]?.value ?? 'category', name: '' }}
              addLabel={__('Add a term of another taxonomy', 'yha-bridge')}
              removeLabel={__('Remove this row', 'yha-bridge')}
            >
              {({ taxonomy, name }, change, index) => (
                <>
                  <SelectField
                    label={__('Taxonomy', 'yha-bridge')}
                    choices={taxonomies}
                    value={taxonomy}
                    onChange={(taxonomy) => change({ taxonomy })}
                    problem={problemAt(`addTerms.${index}.taxonomy`)}
                  />
                  <TextField
                    label={__('Term’s name', 'yha-bridge')}
                    value={name}
                    onChange={(name) => change({ name })}
                    problem={problemAt(`addTerms.${index}.name`)}
                  />
                </>
              )}
            </Rows>
          )}
        </div>
      </div>
    </div>
  );
}

export function PlacementsSection({ bind, problemAt, choices }: Form) {
  const { value: placements, onChange, problem } = bind('placements');
  const numbered = (index: number) => sprintf(__('Placement %d', 'yha-bridge'), index + 1);
  const newName =
    USUAL_NAMES.find((usual) => !placements.some(({ name }) => name === usual)) ??
    numbered(placements.length);
  return (
    <Section
      title={__('Placements', 'yha-bridge')}
      about={__(
        'Places on your site, such as Manşet and Sürmanşet, that editors can tick when they pick a story from the desk. Give each what your theme looks for.',
        'yha-bridge',
      )}
    >
      {placements.map((placement, index) => (
        <PlacementCard
          key={index}
          {...{ placement, choices }}
          label={numbered(index)}
          problemAt={(field) => problemAt(`placements.${index}.${field}`)}
          onChange={(change) => onChange(placements.with(index, { ...placement, ...change }))}
          onRemove={() => onChange(placements.toSpliced(index, 1))}
        />
      ))}
      <div className="yha-actions">
        <Button
          variant="secondary"
          size="compact"
          onClick={() => onChange([...placements, { name: newName }])}
        >
          {__('Add a placement', 'yha-bridge')}
        </Button>
        {problem && <p className="yha-problem">{problem}</p>}
      </div>
    </Section>
  );
}
