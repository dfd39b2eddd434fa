import type { Config } from '../../config/config.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Finding, Remark } from '../../model/upkeep.ts';
import type { SiteFacts } from '../../protocol/link.ts';
import type { Declared } from '../../sources/manage/declared.ts';
import type { SourceDefinition } from '../../sources/source.ts';
import type { Profile } from '../../sources/yha/profile.ts';
import type { Store } from '../../store/store.ts';

/** An embargo is released by the slower of two clocks, so a few seconds already show. */
const NOTICEABLE_SKEW_SECONDS = 5;

/** What is examined: by `doctor` from outside, or by the running bridge for the screen. */
export interface Installation {
  config: Config;
  profile: Profile;
  declared: Declared;
  /** Undefined when YHA is not set up. */
  agency: SourceDefinition | undefined;
  /** The webhook address that the user named. */
  door: string | null;
  isInBridge: boolean;
  /** It throws when the database cannot be opened. */
  withStore<Result>(use: (store: Store) => Result | Promise<Result>): Promise<Result>;
}

/** With what the checks have learned so far. */
export interface Examination extends Installation {
  /** The site that the database is paired with. */
  home: string | null;
  /** It is filled in once WordPress has answered. */
  site: (SiteFacts & { home: string; pluginVersion: string; answeredAt: number }) | null;
}

/** An error that it throws is a failed finding. */
export type Check = (examination: Examination) => Finding | Promise<Finding>;

type Cause = Pick<Remark, 'failure' | 'detail'>;

/** The screen translates `text`, so write it as one literal, and give it a line in a `.po` file. */
export const remark = (text: string, values?: Remark['values'], cause?: Cause): Remark => ({
  text,
  values,
  ...cause,
});

const finding =
  (status: Finding['status']) =>
  (...said: Parameters<typeof remark>): Finding => ({ status, remarks: [remark(...said)] });

export const ok = finding('ok');
export const warning = finding('warning');
export const failed = finding('failed');
export const skipped = finding('skipped');

export function compareClocks(theirTime: number, ourTime: number): Finding {
  const seconds = Math.round(Math.abs(theirTime - ourTime) / 1000);
  if (seconds <= NOTICEABLE_SKEW_SECONDS)
    return ok("Within {seconds} s of the bridge's.", { seconds: NOTICEABLE_SKEW_SECONDS });
  const values = { seconds, limit: LIMITS.signatureToleranceSeconds };
  const skew =
    ourTime > theirTime
      ? remark(
          "The bridge's clock is {seconds} s ahead of it. Past {limit} s every signature is refused. Set the clock by NTP.",
          values,
        )
      : remark(
          "The bridge's clock is {seconds} s behind it. Past {limit} s every signature is refused. Set the clock by NTP.",
          values,
        );
  return { status: seconds > values.limit ? 'failed' : 'warning', remarks: [skew] };
}
