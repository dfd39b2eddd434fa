/** Under a hosting panel the bridge listens on a socket in its data folder, and on no port. */
import fs from 'node:fs';
import path from 'node:path';

const SOCKET_FILE = 'serving.sock';

/** A socket's path may have about 100 bytes, so the folder is named by a descriptor, which stays open. */
export const socketIn = (dataDir: string) => `/proc/self/fd/${fs.openSync(dataDir, 'r')}/${SOCKET_FILE}`;

export const hasSocket = (dataDir: string) => fs.existsSync(path.join(dataDir, SOCKET_FILE));

/** Only the holder of the serving lock calls this, so a socket that is there was left by a crash. */
export function removeSocket(dataDir: string): void {
  fs.rmSync(path.join(dataDir, SOCKET_FILE), { force: true });
}
