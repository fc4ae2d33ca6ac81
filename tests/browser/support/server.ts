// Serves a folder as a careful static host would: under a sub-path, with a content security policy.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

export const WWW = new URL("../../../www/", import.meta.url);
export const DIST = new URL("../../../dist/", import.meta.url);
const SUB_PATH = "/games/qttt/";

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' data:",
  "connect-src 'self' ws: wss:",
].join("; ");

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

export class Host {
  /** Sent with every file. */
  headers: Record<string, string> = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
  };
  /** Whether index.html is redirected to its folder, as some hosts do. */
  tidiesAddresses = false;
  url = "";

  private readonly server = createServer((request, response) => {
    this.serveFile(request, response).catch(() => response.writeHead(404).end("Not found"));
  });

  private constructor(private readonly folder: URL) {}

  static async serve(folder: URL): Promise<Host> {
    const host = new Host(folder);
    // Port 0 asks the system for a free one, so runs side by side never collide.
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    const { port } = host.server.address() as AddressInfo;
    host.url = `http://127.0.0.1:${port}${SUB_PATH}`;
    return host;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async serveFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Parsing resolves every `..`, so a path that starts with the sub-path stays inside the site.
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (!pathname.startsWith(SUB_PATH)) throw new Error(`${pathname} is outside the site`);
    if (this.tidiesAddresses && pathname.endsWith("/index.html")) {
      response.writeHead(308, { Location: "./" }).end();
      return;
    }
    const file = pathname.slice(SUB_PATH.length).replace(/\/$|^$/, "$&index.html");
    const body = await readFile(new URL(`./${file}`, this.folder));
    const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...this.headers }).end(body);
  }
}

/** Playwright's global set-up: serves www/, and returns the function that stops that. */
export default async function startServer(): Promise<() => void> {
  const host = await Host.serve(WWW);
  process.env.QTTT_HOSTED_URL = host.url;
  return () => host.stop();
}
