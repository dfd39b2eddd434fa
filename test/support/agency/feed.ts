import type { IncomingMessage, ServerResponse } from 'node:http';

/** The agency's feed, by pages and by SSE. A cursor is the number of events that came before it. */
export class Feed {
  pageSize = 20;
  private readonly events: unknown[] = [];
  private readonly streams = new Set<ServerResponse>();

  /** The feed holds an envelope's `veri`. */
  add(...envelopes: { veri: unknown }[]) {
    for (const { veri } of envelopes) {
      this.events.push(veri);
      for (const stream of this.streams) this.send(stream, this.events.length - 1);
    }
  }

  get listeners() {
    return this.streams.size;
  }

  dropListeners() {
    for (const stream of this.streams) stream.destroy();
  }

  page(cursor: string | null) {
    const start = Number(cursor ?? 0);
    const olaylar = this.events.slice(start, start + this.pageSize);
    const end = start + olaylar.length;
    return { olaylar, imlec: String(end), devami: end < this.events.length };
  }

  stream(request: IncomingMessage, response: ServerResponse) {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    const start = Number(request.headers['last-event-id'] ?? this.events.length);
    for (let index = start; index < this.events.length; index++) this.send(response, index);
    this.streams.add(response);
    response.on('close', () => this.streams.delete(response));
  }

  private send(stream: ServerResponse, index: number) {
    stream.write(`id: ${index + 1}\ndata: ${JSON.stringify(this.events[index])}\n\n`);
  }
}
