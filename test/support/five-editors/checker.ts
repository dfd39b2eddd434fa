/** Judges a shift by what the agency sent, what each editor was told, and what WordPress really did. */
import type { Deed, Reading } from './editor.ts';
import type { Told } from './wire.ts';

/** A change of a post's status, noted inside WordPress. `by` is empty for the bridge. */
export interface Change {
  no: string;
  postId: number;
  from: string;
  to: string;
  by: string;
}

export interface Shift {
  told: Map<string, Told>;
  deeds: Deed[];
  readings: Reading[];
  changes: Change[];
  /** The stories that wait on the desk at the end. */
  leftOnDesk: string[];
}

const DONE = ['underway', 'published', 'scheduled', 'dismissed', 'restored', 'put_back'];
const isDone = ({ verdict }: Deed) => DONE.includes(verdict.outcome);
const isPick = ({ verdict }: Deed) => verdict.outcome === 'underway';
const isDismissal = ({ verdict }: Deed) => verdict.outcome === 'dismissed';
const named = ({ editor, action, no, verdict }: Deed) =>
  `${editor}'s ${action} of ${no} (${verdict.outcome})`;
const pairsOf = <T>(items: T[]) =>
  items.flatMap((one, at) => items.slice(0, at).map((other) => [one, other] as const));

export function faultsOf(shift: Shift) {
  return {
    skipped: skipped(shift),
    pickedTwice: pickedTwice(shift),
    unasked: shift.deeds.filter(isDone).flatMap((deed) => unasked(shift, deed)),
    misreported: [...shift.deeds.flatMap((deed) => misreported(shift, deed)), ...unreported(shift)],
  };
}

function skipped({ told, readings, deeds, leftOnDesk }: Shift) {
  const wasMoved = (no: string) => deeds.some((deed) => deed.no === no && isDone(deed));
  function hadLeftDesk(no: string, by: number) {
    const { kill, versions } = told.get(no)!;
    const done = deeds.filter((deed) => deed.no === no && isDone(deed));
    const staysDismissed = versions.length === 1 && !done.some(({ action }) => action === 'restore');
    const tookOff = (deed: Deed) => deed.end < by && (isPick(deed) || (isDismissal(deed) && staysDismissed));
    return (kill !== undefined && kill.at < by) || done.some(tookOff);
  }
  return readings.flatMap(({ editor, view, start, rows, cameMeanwhile }) => {
    const shown = [...rows.flat(), ...cameMeanwhile];
    // A copy that comes during a reading goes under its event's row, if the view has one. The reader may be past it.
    const isLateCopy = ({ event, sentAt, arrivedAt }: Told) =>
      arrivedAt > start &&
      [...told].some(
        ([no, other]) =>
          other.event === event &&
          other.arrivedAt < arrivedAt &&
          (view === 'all' || !hadLeftDesk(no, sentAt)),
      );
    const due = [...told].filter(
      ([no, story]) => !isLateCopy(story) && (view === 'all' || (leftOnDesk.includes(no) && !wasMoved(no))),
    );
    return [
      ...due.filter(([no]) => !shown.includes(no)).map(([no]) => `${editor} never saw ${no} in ${view}`),
      ...rows
        .flat()
        .filter((no, at, all) => all.indexOf(no) !== at)
        .map((no) => `${editor} saw ${no} twice in ${view}`),
    ];
  });
}

function pickedTwice({ told, deeds, changes }: Shift) {
  /** A dismissal between two deeds makes the later one the only one. */
  function stand(one: Deed, other: Deed) {
    const [start, end] = [Math.min(one.start, other.start), Math.max(one.end, other.end)];
    const isBetween = (deed: Deed) =>
      [one.no, other.no].includes(deed.no) && deed.end > start && deed.start < end;
    return (
      told.get(one.no)!.event === told.get(other.no)!.event && !deeds.filter(isDismissal).some(isBetween)
    );
  }
  const copyIn = (deed: Deed, { no }: Deed) =>
    deed.answered.filter((asked) => asked.kind === 'copy' && asked.no === no);
  const wasTold = (deed: Deed, other: Deed) => copyIn(deed, other).length > 0;
  const wasWarned = (deed: Deed, other: Deed) =>
    copyIn(deed, other).some(({ goesLive, state }) => goesLive || state === 'cancelled');
  const wentOut = (deed: Deed) =>
    deed.action === 'publish' &&
    ['published', 'scheduled'].includes((deed.result ?? deed.verdict).outcome) &&
    (!isPick(deed) || changes.some(({ no, from, to }) => no === deed.no && from === 'new' && to !== 'draft'));

  const picks = pairsOf(deeds.filter(isPick)).filter(
    ([one, other]) => stand(one, other) && !wasTold(one, other) && !wasTold(other, one),
  );
  const publishings = pairsOf(deeds.filter(wentOut)).filter(
    ([one, other]) =>
      one.no !== other.no && stand(one, other) && !wasWarned(one, other) && !wasWarned(other, one),
  );
  const doubled = [...told.keys()].filter(
    (no) => new Set(changes.filter((change) => change.no === no).map(({ postId }) => postId)).size > 1,
  );
  return [
    ...[...picks, ...publishings].map(([one, other]) => `${named(one)} and ${named(other)}`),
    ...doubled.map((no) => `${no} has two posts`),
  ];
}

/** What the bridge knew before the call began must have been put to the editor. */
function unasked({ told, deeds, changes }: Shift, deed: Deed) {
  const { no, action, editor, version, answered, start } = deed;
  const { versions, kill } = told.get(no)!;
  const faults = [];
  if (kill && kill.at < start) faults.push('the kill');
  if (action === 'restore') return faults.map((fault) => `${named(deed)} passed over ${fault}`);

  if (versions.slice(version).some(({ at }) => at < start)) faults.push('a newer version');
  const note = versions[version - 1]!.usageNote;
  if (action !== 'dismiss' && note && !answered.some(({ text }) => text === note))
    faults.push('the usage note');

  const picks = deeds.filter((other) => other.no === no && isPick(other));
  const isOnPost = !isPick(deed) && picks.some(({ end }) => end < start);
  const isColleagues = isOnPost && picks.every((pick) => pick.editor !== editor);
  const isNamed = answered.some(({ names }) => picks.some((pick) => names?.includes(pick.editor)));
  if (isColleagues && !isNamed) faults.push('the colleague who picked it');

  const trashings = changes.filter(
    (change) => change.no === no && change.by === editor && change.to === 'trash',
  );
  const wasScheduled = isOnPost && isDismissal(deed) && trashings.every(({ from }) => from === 'future');
  if (wasScheduled && !answered.some(({ kind }) => kind === 'scheduled')) faults.push('its schedule');
  return faults.map((fault) => `${named(deed)} passed over ${fault}`);
}

function misreported({ told, deeds, changes }: Shift, deed: Deed) {
  const { no, editor, verdict, result = verdict } = deed;
  const { kill } = told.get(no)!;
  const ofStory = deeds.filter((other) => other.no === no);
  // A picked story's post is made by the bridge, and a colleague may have changed it before the editor looks.
  const became = (status: string, by = isPick(deed) ? undefined : editor) =>
    changes.some((change) => change.no === no && change.to === status && (by ?? change.by) === change.by);
  const someone = (did: (other: Deed) => boolean) =>
    ofStory.some((other) => did(other) && other.editor === (result.by ?? other.editor));
  const isKilled = kill !== undefined && (isPick(deed) || kill.sentAt < deed.end);
  const wasScheduled = changes.some((change) => change.no === no && change.to === 'future');

  const reasons: Record<string, boolean> = {
    cancelled: isKilled,
    taken: someone(isPick),
    published: changes.some((change) => change.no === no && change.to === 'publish'),
    dismissed: someone(isDismissal),
    not_dismissed: ofStory.length > 2 || told.get(no)!.versions.length > 1,
    newer_version: told.get(no)!.versions.length > 1,
  };
  const outcomes: Record<string, boolean> = {
    question: true,
    picked: became('draft'),
    stays_draft: became('draft') && reasons.newer_version!,
    published: became('publish'),
    scheduled: isPick(deed) || deed.action === 'restore' ? became('future') : wasScheduled,
    // A story without a post leaves no trace in WordPress. `unreported` counts the others.
    dismissed: became('trash') || !ofStory.some((other) => isPick(other) && other.end < deed.start),
    restored: became('draft'),
    put_back: ofStory.some(isDismissal),
    refused: result.reason ? reasons[result.reason]! : isKilled && /cancelled/.test(result.message!),
  };
  return outcomes[result.outcome] ? [] : [`${named(deed)} was told ${JSON.stringify(result)}`];
}

/** Each change in WordPress needs a verdict that told of it, and a story that was killed is not left public. */
function unreported({ told, deeds, changes }: Shift) {
  const OUTCOMES: Record<string, string> = {
    publish: 'published',
    future: 'scheduled',
    trash: 'dismissed',
    draft: 'restored',
  };
  const untold = changes.filter(({ no, from, to, by }, at) => {
    if (by === '') return from === 'new' && !deeds.some((deed) => deed.no === no && isPick(deed));
    const alike = changes
      .slice(0, at + 1)
      .filter((other) => other.no === no && other.by === by && other.to === to);
    const telling = deeds.filter(
      (deed) => deed.no === no && deed.editor === by && deed.verdict.outcome === OUTCOMES[to],
    );
    return telling.length < alike.length;
  });
  const lastStatus = (no: string) => changes.findLast((change) => change.no === no)?.to ?? 'trash';
  const alive = [...told].filter(([no, { kill }]) => kill && lastStatus(no) !== 'trash');
  return [
    ...untold.map((change) => `Nobody was told of ${JSON.stringify(change)}`),
    ...alive.map(([no]) => `${no} was killed, and is not in the trash`),
  ];
}
