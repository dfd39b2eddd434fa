import { type Request, Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { BRIDGE_ROUTES } from '../protocol/admin.ts';
import type { AdminRoute } from '../protocol/admin/route.ts';
import { LINK_PROTOCOL } from '../protocol/link.ts';
import type { BodyReader } from '../receive/body-reader.ts';
import type { Store } from '../store/store.ts';
import { authenticate, requireProtocol } from './authenticate.ts';
import { signedUpdate, UPDATE_ROUTES } from './plugin-update.ts';
import { AdminRefusal, type Handler, type Handlers } from './route.ts';

const user = z
  .object({ id: z.int(), name: z.string(), administrator: z.boolean(), readsOnly: z.boolean().optional() })
  .nullable();

export interface AdminOptions {
  store: Store;
  log: Logger;
  linkKey: Buffer;
  bodies: BodyReader;
}

/** A call whose signature has been checked. */
interface Call {
  request: Request;
  body: Buffer;
  nonce: string;
}

/** The calls that WordPress makes for its screens. docs/architecture.md has the envelope. */
export function adminRouter(
  handlers: Handlers<typeof BRIDGE_ROUTES>,
  { store, log, linkKey, bodies }: AdminOptions,
): Router {
  async function answer(path: string, route: AdminRoute, { request, body, nonce }: Call): Promise<unknown> {
    requireProtocol(request);
    const { data: call, error } = z
      .object({ user, payload: route.payload })
      .safeParse(JSON.parse(body.toString()));
    if (error) throw new AdminRefusal(400, 'bad_request', z.prettifyError(error));
    // WordPress hears of the setting a moment after it is changed.
    const isShutOut = route.forReaders && call.user?.readsOnly && !store.settings.readOne('authorsRead');
    if (
      isShutOut ||
      (route.changes && !call.user) ||
      (route.administratorsOnly && !call.user?.administrator)
    ) {
      throw new AdminRefusal(403, 'forbidden', 'This user may not do that.');
    }
    if (route.changes && !store.nonces.use(nonce)) {
      throw new AdminRefusal(409, 'repeated_call', 'This call has been made before.');
    }
    const handle = handlers[path as keyof typeof handlers] as Handler<AdminRoute>;
    return handle(call.payload, call.user);
  }

  function asRefusal(thrown: unknown, path: string): AdminRefusal {
    if (thrown instanceof AdminRefusal) return thrown;
    log.error({ err: thrown, route: path }, 'An admin call failed');
    return new AdminRefusal(503, 'internal', 'The bridge could not do that. Its log has the cause.');
  }

  const router = Router();
  function add(path: string, resultOf: (call: Call) => unknown): void {
    router.post(`/${path}`, async (request, response) => {
      try {
        const body = await bodies.read(request);
        if (typeof body === 'string') throw new AdminRefusal(413, 'too_large', 'The call is too large.');
        const nonce = authenticate(store, linkKey, request, `admin/${path}`, body);
        response.json({ yhaBridge: LINK_PROTOCOL, result: await resultOf({ request, body, nonce }) });
      } catch (thrown) {
        const { status, code, message } = asRefusal(thrown, path);
        response.status(status).json({ yhaBridge: LINK_PROTOCOL, error: { code, message } });
      }
    });
  }
  for (const [path, route] of Object.entries(BRIDGE_ROUTES)) add(path, (call) => answer(path, route, call));
  for (const [path, read] of Object.entries(UPDATE_ROUTES))
    add(path, ({ nonce }) => signedUpdate(linkKey, nonce, read));
  router.use((request, response) => {
    const error = request.path.includes('/admin/')
      ? { code: 'wrong_path', message: "The bridge's address must not include /admin. Leave its path out." }
      : {
          code: 'unknown_route',
          message: 'The plugin and the bridge are of different versions. Upgrade the older.',
        };
    response.status(404).json({ yhaBridge: LINK_PROTOCOL, error });
  });
  return router;
}
