import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const inProject = (...parts: string[]) => path.join(root, ...parts);

/** A built product: the working tree, or a copy of it. */
export const WORKING_TREE = inProject();
