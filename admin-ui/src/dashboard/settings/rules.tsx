import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Rule } from '../../../../bridge/src/model/settings.ts';
import { TextField } from '../../components/fields.tsx';
import { type Form, Section } from './form.tsx';
import { Conditions, Effects } from './rule-fields.tsx';
import { RulesPreview } from './rules-preview.tsx';

const MOST_RULES = 100;

const numbered = (index: number) => sprintf(__('Rule %d', 'yha-bridge'), index + 1);

export function RulesSection({
  bind,
  problemAt,
  hasProblemWithin,
  choices,
  ownFields,
  sources,
  timeZone,
  agencyCategories,
}: Form) {
  const { value: rules, onChange, problem } = bind('rules');
  // A card keeps its key as it moves, so that the focus goes with it.
  const [keys, setKeys] = useState(() => Array.from({ length: MOST_RULES }, (_, index) => index));
  const [previewing, setPreviewing] = useState(false);

  function ruleCard(rule: Rule, index: number) {
    const change = (fields: Partial<Rule>) => onChange(rules.with(index, { ...rule, ...fields }));
    const key = keys[index] ?? index;
    function moveTo(target: number) {
      setKeys(keys.toSpliced(index, 1).toSpliced(target, 0, key));
      onChange(rules.toSpliced(index, 1).toSpliced(target, 0, rule));
    }
    function remove() {
      setKeys([...keys.toSpliced(index, 1), key]);
      onChange(rules.toSpliced(index, 1));
    }
    const problemIn = (part: string) => (field: string) => problemAt(`rules.${index}.${part}.${field}`);
    return (
      <div key={key} className="yha-rule" role="group" aria-label={numbered(index)}>
        <div className="yha-rule__head">
          <span aria-hidden>{index + 1}</span>
          <TextField
            hideLabelFromVision
            label={__('Name of the rule', 'yha-bridge')}
            value={rule.name}
            onChange={(name) => change({ name })}
            problem={problemAt(`rules.${index}.name`)}
          />
          <Button
            __next40pxDefaultSize
            icon="arrow-up-alt2"
            label={__('Move up', 'yha-bridge')}
            disabled={index === 0}
            onClick={() => moveTo(index - 1)}
          />
          <Button
            __next40pxDefaultSize
            icon="arrow-down-alt2"
            label={__('Move down', 'yha-bridge')}
            disabled={index === rules.length - 1}
            onClick={() => moveTo(index + 1)}
          />
          <Button
            __next40pxDefaultSize
            icon="trash"
            label={__('Remove the rule', 'yha-bridge')}
            onClick={remove}
          />
        </div>
        <div className="yha-rule__parts">
          <Conditions
            value={rule.when}
            onChange={(when) => change({ when })}
            problemAt={problemIn('when')}
            {...{ agencyCategories, ownFields, sources, timeZone }}
          />
          <Effects
            value={rule.then}
            onChange={(then) => change({ then })}
            problemAt={problemIn('then')}
            hasProblem={hasProblemWithin(`rules.${index}.then`)}
            choices={choices}
          />
        </div>
      </div>
    );
  }

  return (
    <Section
      title={__('Rules', 'yha-bridge')}
      about={__(
        'The first rule that matches a new story decides, unless it lets the later ones be tried too. An empty condition matches everything. No rule overrides an embargo, a cancellation or a hold.',
        'yha-bridge',
      )}
    >
      {rules.map(ruleCard)}
      <div className="yha-actions">
        <Button
          variant="secondary"
          size="compact"
          onClick={() => onChange([...rules, { name: numbered(rules.length), when: {}, then: {} }])}
        >
          {__('Add a rule', 'yha-bridge')}
        </Button>
        <Button
          variant="tertiary"
          size="compact"
          aria-expanded={previewing}
          onClick={() => setPreviewing(!previewing)}
        >
          {previewing ? __('Hide the preview', 'yha-bridge') : __('Preview on recent stories', 'yha-bridge')}
        </Button>
        {problem && <p className="yha-problem">{problem}</p>}
      </div>
      {previewing && (
        <RulesPreview rules={rules} usual={bind('newStoryStatus').value} categories={choices.categories} />
      )}
    </Section>
  );
}
