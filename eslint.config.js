import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of bridge/src, from the top down. A row imports only the rows below it. */
const ROWS = [
  ['cli'],
  ['app'],
  ['admin-api', 'monitor'],
  ['sources', 'stories', 'carried'],
  ['desk'],
  ['media', 'recognise'],
  ['receive', 'wordpress', 'queue', 'clean', 'decide'],
  ['store', 'render', 'config'],
  ['protocol'],
  ['model'],
];
/** The same for what lies directly in bridge/src/sources. */
const SOURCES_ROWS = [
  ['manage'],
  ['registry.ts'],
  ['transports', 'yha', 'woocommerce'],
  ['readers'],
  ['source.ts', 'secrets.ts', 'numbered-masks.ts'],
  ['address.ts', 'health.ts'],
  ['formats'],
  ['values.ts'],
  ['json.ts'],
];

/** It resolves each path, so a nested folder or a dynamic import is checked like any other. */
const importsGoDown = (root, rows) => ({
  create(context) {
    const partOf = (file) => path.relative(path.join(import.meta.dirname, root), file).split(path.sep)[0];
    const rowOf = (part) => rows.findIndex((row) => row.includes(part));
    const from = partOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = partOf(path.resolve(path.dirname(context.filename), source.value));
      const isForOuterRows = to === '..' && rows !== ROWS;
      if (to === from || isForOuterRows || rowOf(to) > rowOf(from)) return;
      context.report({
        node: source,
        message: `${from} may not import ${to}, which is not in a row below it.`,
      });
    }
    return {
      Program(node) {
        if (rowOf(from) < 0) context.report({ node, message: `Give ${from} a row in eslint.config.js.` });
      },
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
});
const layout = {
  rules: {
    'imports-go-down': importsGoDown('bridge/src', ROWS),
    'imports-go-down-in-sources': importsGoDown('bridge/src/sources', SOURCES_ROWS),
  },
};

export default typescript.config(
  { ignores: ['bridge/dist', 'plugin-php-shim/build', 'test/bundle'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['bridge/src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { layout },
    rules: {
      'layout/imports-go-down': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['bridge/src/sources/**/*.ts'], rules: { 'layout/imports-go-down-in-sources': 'error' } },
  {
    files: ['bridge/src/**/*.ts'],
    ignores: ['bridge/src/model/clock.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "MemberExpression[object.name='Date'][property.name='now'], NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'Read the time from model/clock.ts, which tests can move.',
        },
      ],
    },
  },
  {
    files: ['admin-ui/src/**/*.{ts,tsx}'],
    languageOptions: { globals: globals.browser },
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['test/{browser,long}/**'], languageOptions: { globals: { ...globals.browser, wp: 'readonly' } } },
);
