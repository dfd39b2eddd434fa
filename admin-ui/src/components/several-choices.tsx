import { Button, CheckboxControl, Dropdown, SearchControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { sameName, searchKey } from '../../../bridge/src/model/casing.ts';
import type { Choice } from '../api/desk.ts';
import { NO_MARGIN } from './fields.tsx';

/** A longer list can be searched. */
const FEW = 12;

interface Props {
  label: string;
  choices: Choice<string>[];
  value: string[];
  onChange: (value: string[]) => void;
}

function Choices({ label, choices, value, onChange }: Props) {
  const [typed, setTyped] = useState('');
  const without = (choice: Choice<string>) => value.filter((chosen) => !sameName(chosen, choice.value));
  return (
    <div className="yha-several__choices" role="group" aria-label={label}>
      {choices.length > FEW && <SearchControl {...NO_MARGIN} value={typed} onChange={setTyped} />}
      {choices
        .filter((choice) => searchKey(choice.label).includes(searchKey(typed)))
        .map((choice) => (
          <CheckboxControl
            {...NO_MARGIN}
            key={choice.value}
            label={choice.label}
            checked={without(choice).length < value.length}
            onChange={(isChosen) => onChange(isChosen ? [...value, choice.value] : without(choice))}
          />
        ))}
      <Button variant="link" onClick={() => onChange([])}>
        {__('Clear the choice', 'yha-bridge')}
      </Button>
    </div>
  );
}

/** A filter that takes several values. One that is chosen is offered even if it is no longer among the choices. */
export function SeveralChoices({ label, choices, value, onChange }: Props) {
  const chosen = value.map(
    (one) => choices.find((choice) => sameName(choice.value, one)) ?? { value: one, label: one },
  );
  const offered = [...new Set([...choices, ...chosen])];
  if (offered.length === 0) return null;
  const names = chosen.map((choice) => choice.label).join(', ');
  return (
    <Dropdown
      popoverProps={{ placement: 'bottom-start', shift: true }}
      renderToggle={({ isOpen, onToggle }) => (
        <Button
          className="yha-several__button"
          size="compact"
          icon="arrow-down-alt2"
          iconPosition="right"
          variant={names ? 'primary' : undefined}
          aria-label={names ? `${label}: ${names}` : label}
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          <span>{names || label}</span>
        </Button>
      )}
      renderContent={() => <Choices {...{ label, value, onChange }} choices={offered} />}
    />
  );
}
