import { writeZips } from './zips.js';

for (const file of Object.values(await writeZips('release'))) console.log(`Wrote ${file}`);
