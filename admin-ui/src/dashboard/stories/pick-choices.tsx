import { CheckboxControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { DeskStoryDetail } from '../../api/desk.ts';
import { NO_MARGIN, SelectField } from '../../components/fields.tsx';
import { landingOf, useFiling } from './filing.ts';
import { isOnDesk } from './standing.ts';

const PLACEMENT = __('Placement', 'yha-bridge');

/** Where a story is to go when it is picked, and afterwards the placements that it was picked with. */
export function PickChoices({ detail: { story, placements } }: { detail: DeskStoryDetail }) {
  const filing = useFiling();
  if (!isOnDesk(story)) {
    if (placements.chosen.length === 0) return null;
    return <p className="yha-reader__filing yha-facts">{`${PLACEMENT}: ${placements.chosen.join(', ')}`}</p>;
  }

  const landing = landingOf(story, filing);
  const ticked = filing.optionsOf(story.no).placements;
  // One that an administrator has removed meanwhile stays in view until it is unticked.
  const names = [...new Set([...placements.offered, ...ticked])];
  const tick = (name: string, isTicked: boolean) =>
    filing.choose(story.no, {
      placements: isTicked ? [...ticked, name] : ticked.filter((one) => one !== name),
    });
  return (
    <div className="yha-reader__filing">
      {filing.site && landing && (
        <SelectField<number | null>
          label={__('File under', 'yha-bridge')}
          value={landing.value}
          choices={landing.value === null ? [landing, ...filing.site.categories] : filing.site.categories}
          onChange={(categoryId) => filing.choose(story.no, { categoryId })}
        />
      )}
      {names.length > 0 && (
        <fieldset className="yha-checks">
          <legend>{PLACEMENT}</legend>
          {names.map((name) => (
            <CheckboxControl
              {...NO_MARGIN}
              key={name}
              label={name}
              checked={ticked.includes(name)}
              onChange={(isTicked) => tick(name, isTicked)}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
