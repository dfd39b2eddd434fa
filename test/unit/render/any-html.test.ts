import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { blocksOf } from './sample.ts';

const RUNS = { seed: 20261007, numRuns: 1500 };

const SAFE_TAG = new RegExp(
  [
    /<!-- \/?wp:(paragraph|heading|list|list-item|quote|table|separator) ({[\w":,]+} )?-->/,
    /<\/?(p|h[2-6]|[uo]l|li|blockquote|figure|figcaption|table|thead|tbody|t[rdh]|[bh]r|strong|em|s|su[bp]|code|span)( (class|start|colspan|rowspan)="[\w -]+")*\/?>/,
    /<a href="(https?|mailto|tel):[^"<>[\]\s]*">|<\/a>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const ELEMENTS =
  'p div span b i a h1 h3 ul ol li blockquote table caption tbody tr td th pre font center'.split(' ');
const ATTRIBUTES = [
  '',
  ' onclick="x()"',
  ' href="javascript:x()"',
  " href='https://a.example/[x]'",
  ' title="a>b"',
];
const WORDS = [
  'Iğdır',
  'faiz',
  '😀',
  '3 < 5',
  '<yüzde',
  'Ar&Ge ',
  '[gallery]',
  "Kars'ta",
  '"söz"',
  '>',
  'AC\\DC',
];
const UNSEEN = [
  '<script>x("</p>")</script>',
  '<style>p{}</style>',
  '<!-- wp:latest-posts /-->',
  '<img src=x onerror=x()>',
  '<iframe src="//a.example"></iframe>',
  '<br>',
  '<hr>',
  '\r\n',
];
const SCRAPS = [
  ...['<', '>', '</', '/>', '"', "'", '=', ' ', '&', '[', ']', '\n', '\0', '<!--', '-->', '<![CDATA[', ']]>'],
  ...['script', 'svg', 'math', 'style', 'textarea', 'noscript', 'xmp', 'title', 'iframe', 'a', 'p'].flatMap(
    (name) => [`<${name} `, `<${name}>`, `</${name}>`],
  ),
  ...[
    'href=',
    'javascript:x()',
    'https://a.example',
    'onload=x()',
    '&lt;',
    '&#91;',
    '&#0;',
    'wp:html',
    'gallery',
  ],
];

const element = fc.constantFrom(...ELEMENTS);
const tag = fc.oneof(
  fc.tuple(element, fc.constantFrom(...ATTRIBUTES)).map(([name, attribute]) => `<${name}${attribute}>`),
  element.map((name) => `</${name}>`),
);

function expectInert(blocks: string) {
  expect(blocks.replace(SAFE_TAG, '')).not.toMatch(/[<>]/);
  expect(blocks).not.toMatch(/\[[^ <[\]]/);
  expect(blocks).not.toMatch(/(<p>|^)\s*https?:\/\/[^\s<>"]+\s*(<\/p>|$)/im);
}

test('any jumble of markup leaves nothing active', () => {
  const piece = fc.oneof(tag, fc.constantFrom(...SCRAPS), fc.constantFrom(...SCRAPS, ...UNSEEN), fc.string());
  const jumble = fc.array(piece, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(jumble, (pieces) => expectInert(blocksOf(pieces.join('')))),
    RUNS,
  );
});

test('however elements are nested or left open, every visible word is kept, in order', () => {
  const piece = fc.oneof(
    tag.map((html) => ({ html, seen: '' })),
    fc.constantFrom(...WORDS).map((word) => ({ html: word, seen: word })),
    fc.constantFrom(...UNSEEN).map((html) => ({ html, seen: '' })),
  );
  const letters = (text: string) => text.replace(/\s/g, '');
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const blocks = blocksOf(pieces.map(({ html }) => html).join(''));
    const [sent, shown] = [
      pieces.map(({ seen }) => seen).join(''),
      DomUtils.textContent(parseDocument(blocks)),
    ];
    // A table's caption may move.
    const arrange = (text: string) =>
      pieces.some(({ html }) => html.startsWith('<caption')) ? [...text].sort().join('') : text;
    expect(arrange(letters(shown))).toBe(arrange(letters(sent)));
    expectInert(blocks);
  });
  fc.assert(property, RUNS);
});
