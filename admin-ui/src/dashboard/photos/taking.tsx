/** Sends a photo to the media library, and says how far it has come. */
import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { PhotoObstacle, PhotoProgress } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Badge } from '../../components/badge.tsx';
import { FailureText } from '../failure.tsx';
import { useTask } from '../toasts.tsx';

const OBSTACLES: Record<PhotoObstacle, string> = {
  cancelled: __('The agency has cancelled its story.', 'yha-bridge'),
  withheld: __('The agency is withholding its story. It can be taken if that returns.', 'yha-bridge'),
  embargoed: __('It is under embargo, and can be taken when that ends.', 'yha-bridge'),
  unsettled: __('Its story has a version that is unread or in doubt. Open the story first.', 'yha-bridge'),
  changed: __('Its story has changed since this was shown. Refresh, and look at it again.', 'yha-bridge'),
  withdrawn: __('The agency has withdrawn it.', 'yha-bridge'),
};

/** A photo that came alone has no story. */
interface Takeable {
  id: string;
  story?: { no: string; version: number };
  obstacle?: PhotoObstacle | null;
}

export type Taking = ReturnType<typeof useTaking>;

/** It asks again only while one of the photos is on its way. */
export function useTaking(ids: string[]) {
  const [isWaiting, setWaiting] = useState(false);
  const [refusals, setRefusals] = useState(new Map<string, PhotoObstacle | null>());
  const query = useQuery('photos/progress', ids.length > 0 ? { ids } : null, isWaiting ? LIVE_MS : undefined);
  const isOnItsWay = query.data?.some(({ stage }) => stage === 'on_its_way') ?? false;
  if (isOnItsWay !== isWaiting) setWaiting(isOnItsWay);
  const { busy, run } = useTask();
  // A refusal is about the version that was shown.
  const keyOf = ({ id, story }: Takeable) => `${story?.no} ${story?.version} ${id}`;

  async function send({ id, story }: Takeable) {
    if (!story) return ask('photos/pick', { id });
    return (await ask('photos/take', { no: story.no, version: story.version, id })).obstacle;
  }

  return {
    busy,
    progressOf: (id: string): PhotoProgress | undefined => query.data?.find((one) => one.id === id),
    obstacleTo: (photo: Takeable) => photo.obstacle ?? refusals.get(keyOf(photo)),
    take: (photo: Takeable) =>
      run(async () => {
        const obstacle = await send(photo);
        setRefusals((earlier) => new Map(earlier).set(keyOf(photo), obstacle));
        query.refresh();
      }),
  };
}

function Standing({ photo, taking }: { photo: Takeable; taking: Taking }) {
  const { stage, failure } = taking.progressOf(photo.id) ?? {};
  const obstacle = stage === 'withdrawn' ? stage : taking.obstacleTo(photo);
  if (obstacle) return <p className="yha-problem">{OBSTACLES[obstacle]}</p>;
  if (stage === 'in_library') return <Badge tone="success">{__('In the media library', 'yha-bridge')}</Badge>;
  if (stage === 'on_its_way')
    return <Badge tone="info">{__('On its way to the media library', 'yha-bridge')}</Badge>;
  if (stage === 'deleted')
    return (
      <p>{__('An editor deleted it from the media library, so it is not added again.', 'yha-bridge')}</p>
    );
  return (
    <>
      {failure && (
        <div className="yha-problem">
          <FailureText failure={failure} />
        </div>
      )}
      <Button
        variant="secondary"
        size="compact"
        aria-disabled={taking.busy}
        onClick={() => taking.take(photo)}
      >
        {failure ? __('Try again', 'yha-bridge') : __('Add to the media library', 'yha-bridge')}
      </Button>
    </>
  );
}

export const TakePhoto = (props: { photo: Takeable; taking: Taking }) => (
  <div className="yha-taking" aria-live="polite">
    <Standing {...props} />
  </div>
);
