/** The translatable strings in the plugin's and the screens' source, and their translations. */
import fs from 'node:fs';
import path from 'node:path';
import { po } from 'gettext-parser';
import { ALERT_WORDING } from '../../bridge/src/monitor/alerts/wording.ts';
import { inProject } from './paths.ts';

export interface Message {
  /** The context, if there is one, and the English text. */
  key: string;
  file: string;
}

const CALL = /\b(__|_e|_x|_n|_nx|esc_(?:html|attr)_[_ex])\(/g;
/** The sentences of the bridge's checks, which the screen translates. */
const FINDING = /\b(ok|warning|failed|skipped|remark)\((?=\s*['"])/g;
const LITERAL = /\s*('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\s*/y;

const keyOf = (text: string, context?: string) => (context ? `${context} | ${text}` : text);

function filesIn(folder: string, kind: RegExp) {
  const names = fs.readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => kind.test(name)).map((name) => path.join(folder, name));
}

/** A call's leading string arguments. PHP may join several literals with a dot. */
function literalsAt(source: string, start: number) {
  const literals = [''];
  LITERAL.lastIndex = start;
  for (let match; (match = LITERAL.exec(source));) {
    literals.push(literals.pop() + match[1]!.slice(1, -1).replace(/\\(['"\\])/g, '$1'));
    if (source[LITERAL.lastIndex++] === ',') literals.push('');
  }
  return literals;
}

export function messagesInSource(): Message[] {
  const files = [...filesIn('plugin-php-shim/includes', /\.php$/), ...filesIn('admin-ui/src', /\.tsx?$/)];
  const alerts = Object.values(ALERT_WORDING).flatMap(({ problem, fix }) => [problem, fix]);
  const inCalls = files.flatMap((file) => {
    const source = fs.readFileSync(inProject(file), 'utf8');
    return [...source.matchAll(CALL)].map((call) => {
      const [text = '', second] = literalsAt(source, call.index + call[0].length);
      return { key: keyOf(text, call[1]!.endsWith('_x') ? second : undefined), file };
    });
  });
  const inChecks = filesIn('bridge/src/app/checks', /\.ts$/).flatMap((file) => {
    const source = fs.readFileSync(inProject(file), 'utf8');
    const calls = [...source.matchAll(FINDING)];
    return calls.map((call) => ({ key: literalsAt(source, call.index + call[0].length)[0]!, file }));
  });
  return [
    ...inCalls,
    ...inChecks,
    ...alerts.map((key) => ({ key, file: 'bridge/src/monitor/alerts/wording.ts' })),
  ];
}

export function translations(locale: string): (Message & { english: string; forms: string[] })[] {
  return filesIn(`plugin-php-shim/languages/${locale}`, /\.po$/).flatMap((file) =>
    Object.values(po.parse(fs.readFileSync(inProject(file))).translations)
      .flatMap((context) => Object.values(context))
      .filter(({ msgid }) => msgid !== '')
      .map(({ msgid, msgctxt, msgstr }) => ({
        key: keyOf(msgid, msgctxt),
        file,
        english: msgid,
        forms: msgstr,
      })),
  );
}
