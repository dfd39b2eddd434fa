import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../support/paths.ts';

/** The ways in which the code gives a failure its code. */
const CODE =
  /(?:(?:BridgeError|Refusal|Unwritable|Reply::refusal|unreadable|refusal)\((?:\s*\d+,)?|code:|return \[|::error\(\$no,)\s*'([a-z]+(?:_[a-z]+)*)'(?! =>)/g;
/** Their codes end a command or the start, go to a log or a sender, or are worded on the spot. */
const WORDED_ELSEWHERE =
  /\/(cli|config|store|render\/elements|app\/server|wordpress\/reader|yha\/profile\.ts|stories\/adoption|Write\/Decisions|Editor|Door|settings-routes)\b/;

function sourceOf(folder: string) {
  const files = fs
    .readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`);
  return files
    .filter((file) => /\.(ts|php)$/.test(file) && !WORDED_ELSEWHERE.test(file))
    .map((file) => fs.readFileSync(inProject(file), 'utf8'));
}

test("every failure's code has a wording, which the translations' test requires in Turkish", () => {
  const source = [...sourceOf('bridge/src'), ...sourceOf('plugin-php-shim/includes')].join('\n');
  const codes = new Set(
    [...source.matchAll(CODE)].map(([, code]) => code!).filter((code) => code.includes('_')),
  );
  const wordings = ['plugin-php-shim/includes/Admin/Causes.php', 'admin-ui/src/api/failures.ts']
    .map((file) => fs.readFileSync(inProject(file), 'utf8'))
    .join('\n');
  const worded = [...wordings.matchAll(/^ +(?:'([a-z_ ]+)' =>|([a-z_]+):)/gm)].flatMap(([, list, one]) =>
    (list ?? one!).split(' '),
  );

  expect(codes.size).toBeGreaterThan(70);
  expect([...codes].filter((code) => !worded.includes(code))).toEqual([]);
});
