/* eslint-disable @typescript-eslint/no-require-imports -- @wordpress/scripts loads this file as CommonJS. */
const { resolve } = require('node:path');
const defaults = require('@wordpress/scripts/config/webpack.config');

const path = resolve(__dirname, '../plugin-php-shim/build');
const entries = ['dashboard', 'editor-panel', 'record', 'carrying'].map((name) => [
  name,
  resolve(__dirname, 'src', name, 'index.tsx'),
]);

/** Writes the licences of the packages that went into the scripts beside them. */
const licences = (file) => (compiler) =>
  compiler.hooks.thisCompilation.tap('licences', (compilation) =>
    compilation.hooks.finishModules.tapPromise('licences', async (modules) => {
      const { noticesOf, packageOf } = await import('../bridge/release/licences.js');
      const folders = [...modules].flatMap(({ resource }) => packageOf(resource ?? ''));
      compilation.emitAsset(file, new compiler.webpack.sources.RawSource(noticesOf(folders)));
    }),
  );

const screens = {
  ...defaults,
  entry: Object.fromEntries(entries),
  output: { ...defaults.output, path, clean: { keep: /^(languages|react-jsx-runtime)/ } },
  plugins: [...defaults.plugins, licences('screens-licenses.txt')],
  // Only staff load these scripts, so the size that suits a public page is too strict.
  performance: { maxAssetSize: 400_000, maxEntrypointSize: 450_000 },
};

// WordPress ships this script only from 6.6 on.
const jsxRuntime = {
  mode: 'production',
  entry: { 'react-jsx-runtime': 'react/jsx-runtime' },
  output: { path, library: { name: 'ReactJSXRuntime', type: 'window' } },
  externals: { react: 'React' },
  optimization: defaults.optimization,
  plugins: [licences('react-jsx-runtime-licenses.txt')],
};

module.exports = [screens, jsxRuntime];
