import type { ReadOptions } from '../item.ts';
import { aa } from './aa.ts';
import { dha } from './dha.ts';
import { iha } from './iha.ts';
import type { Preset } from './preset.ts';

export const PRESETS: Record<NonNullable<ReadOptions['preset']>, Preset> = { iha, dha, aa };
