import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ImportChoices } from '#core/formats/import-options.ts';
import { readPageAsset } from '#node/page-assets.ts';

/**
 * Serves the built page on 127.0.0.1, and gives the address to open. The one file that was named is
 * served under a secret path, so that other programs and users on the machine cannot ask for it.
 */
export async function serveEditor(pageRoot: string, file?: string, options: ImportChoices = {}) {
  const secret = randomUUID();

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (file && pathname === `/${secret}`) return pipeline(createReadStream(file), response);

    const asset = await readPageAsset(pageRoot, pathname);
    if (asset) response.writeHead(200, asset.headers).end(asset.body);
    else response.writeHead(404).end('Not found');
  }

  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  if (file) {
    const launch = { secret, name: basename(file), options: JSON.stringify(options) };
    url.hash = new URLSearchParams(launch).toString();
  }
  return url.href;
}
