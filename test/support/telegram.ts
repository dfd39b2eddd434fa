import { json } from 'node:stream/consumers';
import { listen } from './net.ts';

const TOKEN = '1234:deneme-anahtari';
const CHAT = '77';

/** Stands in for `sendMessage`, with the documented limits: 4,096 characters, and one message a second in a chat. */
export async function startTelegram() {
  const telegram = {
    texts: [] as string[],
    refusals: [] as number[],
    floodWaits: 0,
    hangs: false,
    isTokenRevoked: false,
    chat: CHAT,
  };
  let lastAt = 0;
  const server = await listen(async (request, response) => {
    const { chat_id: chat, text, parse_mode: markup } = (await json(request)) as Record<string, string>;
    function refuse(status: number, parameters?: object) {
      telegram.refusals.push(status);
      response.writeHead(status).end(JSON.stringify({ ok: false, error_code: status, parameters }));
    }
    if (telegram.isTokenRevoked || request.url !== `/bot${TOKEN}/sendMessage`) return refuse(401);
    if (chat === CHAT && telegram.chat !== CHAT)
      return refuse(400, { migrate_to_chat_id: Number(telegram.chat) });
    if (chat !== telegram.chat || markup || !text || text.length > 4096) return refuse(400);
    if (telegram.floodWaits > 0 || Date.now() - lastAt < 1000) {
      telegram.floodWaits = 0;
      return refuse(429, { retry_after: 2 });
    }
    lastAt = Date.now();
    telegram.texts.push(text);
    if (!telegram.hangs) response.end('{"ok":true}');
  });
  const env = { YHA_TELEGRAM_API_URL: server.url, YHA_TELEGRAM_BOT_TOKEN: TOKEN, YHA_TELEGRAM_CHAT_ID: CHAT };
  return Object.assign(telegram, { env, close: server.close });
}
