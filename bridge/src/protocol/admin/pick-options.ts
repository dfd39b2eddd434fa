import { z } from 'zod';
import { LIMITS } from '../../model/limits.ts';
import type { MediaChoice } from '../../model/story-record.ts';

const file = z.string().min(1).max(LIMITS.keyBytes);

const mediaChoice = z.object({
  taken: z.array(file).max(LIMITS.mediaPerStory),
  lead: file.nullable().default(null),
}) satisfies z.ZodType<MediaChoice>;

/** What an editor may choose for each story that they pick. What is left out follows the settings. */
export const pickOptions = z.object({
  categoryId: z.int().positive().nullable().default(null),
  media: mediaChoice.nullable().default(null),
  /** By name. */
  placements: z.array(z.string().max(200)).max(LIMITS.placements).default([]),
});
export type PickOptions = z.infer<typeof pickOptions>;
