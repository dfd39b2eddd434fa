import { createHmac, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { newFolder, removeFolder } from '../folders.ts';

/** A sources file, with a folder beside it for each entry that names one. */
export function listSources(entries: Record<string, unknown>[]) {
  const root = newFolder('sources');
  const file = path.join(root, 'sources.json');
  for (const { folder } of entries) if (folder) fs.mkdirSync(path.join(root, String(folder)));
  fs.writeFileSync(file, JSON.stringify(entries));
  return {
    root,
    env: { YHA_SOURCES: file },
    /** Puts a whole file in place at once, as a careful sender does. */
    drop(folder: string, content: string | Uint8Array, name = `${randomUUID()}.xml`) {
      fs.writeFileSync(path.join(root, 'next'), content);
      fs.renameSync(path.join(root, 'next'), path.join(root, folder, name));
    },
    remove: () => removeFolder(root),
  };
}

/** Posts as Superdesk does, and gives the status. `route` follows `sources/`. */
export async function pushAsSuperdesk(
  origin: string,
  route: string,
  secret: string,
  sent: object | FormData,
) {
  const draft = sent instanceof FormData ? new Response(sent) : Response.json(sent);
  const body = Buffer.from(await draft.arrayBuffer());
  const headers = {
    'content-type': draft.headers.get('content-type')!,
    'x-superdesk-signature': `sha1=${createHmac('sha1', secret).update(body).digest('hex')}`,
  };
  const reply = await fetch(`${origin}/wp-json/yha-haber/v1/sources/${route}`, {
    method: 'POST',
    headers,
    body,
  });
  await reply.arrayBuffer();
  return reply.status;
}
