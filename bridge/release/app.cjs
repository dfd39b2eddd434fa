// The file that a hosting panel starts. It is CommonJS in old syntax, so that an old Node can still say that it is too old.
/* eslint-disable @typescript-eslint/no-require-imports -- Passenger loads this file with require. */
'use strict';

// Written by the release.
const LINK_PROTOCOL = 0;
const OLDEST_NODE = 22;
const isStartedByPanel = require.main !== module;

function refuseOldNode() {
  const message = `This is Node ${process.versions.node}, and the bridge needs Node ${OLDEST_NODE} or later.`;
  console.error(`yha-bridge: ${message}`);
  if (!isStartedByPanel) process.exit(1);
  const reply = { ok: false, yhaBridge: LINK_PROTOCOL, error: { code: 'cannot_start', message } };
  require('http')
    .createServer((request, response) => {
      response.writeHead(503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(reply));
    })
    .listen(Number(process.env.YHA_BRIDGE_PORT || 8787), '127.0.0.1');
}

/**
 * Many shared hosts limit a process's address space. Node reserves 10 GB of it for the WebAssembly in its HTTP client,
 * unless it is started with this flag, and the host's form may have no place for one.
 */
function restartIfAddressSpaceIsLimited() {
  const flag = '--disable-wasm-trap-handler';
  const isLimited = /^Max address space +\d/m.test(require('fs').readFileSync('/proc/self/limits', 'utf8'));
  if (!isLimited || process.execArgv.includes(flag) || !process.execve) return;
  const { execPath, execArgv, argv, env } = process;
  process.execve(execPath, [execPath, flag, ...execArgv, ...argv.slice(1)], env);
}

if (parseInt(process.versions.node, 10) < OLDEST_NODE) {
  refuseOldNode();
} else {
  restartIfAddressSpaceIsLimited();
  process.chdir(__dirname);
  if (!isStartedByPanel && process.argv.length === 2) process.argv.push('serve');
  require(isStartedByPanel ? './bridge/start-hosted.cjs' : './bridge/start-command.cjs');
}
