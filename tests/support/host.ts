import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/teams/my%20course';

/** A plain static server that has the site under a sub-path, and nothing anywhere else. */
export async function host(folder = 'dist') {
  let files = sirv(folder, { etag: true });
  const server = createServer((request, response) => {
    if (!files) return request.socket.destroy();
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    /** Serves another folder from now on. With none, every request fails. `maxAge` is in seconds. */
    deploy: (next, maxAge?) => {
      files = next && sirv(next, { etag: true, maxAge });
    },
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}
