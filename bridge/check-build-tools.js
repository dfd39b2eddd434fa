// Runs before the build, whose own complaint would be "tsc: not found".
import { existsSync } from 'node:fs';

if (!existsSync(new URL('../node_modules/typescript', import.meta.url))) {
  console.error(`The build needs the development dependencies. In a checkout, run "npm ci".
npm leaves them out of a global install from a git URL. Use these two commands instead:
  npm pack GIT_URL
  npm install --global ./yha-bridge-${process.env.npm_package_version}.tgz`);
  process.exit(1);
}
