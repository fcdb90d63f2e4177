import { expose } from 'comlink';
import type { StartedWorker } from '../workers/worker-stock';
import { createKernel } from './kernel';
import { sealWorker } from './seal';
import { reportStrayRejections } from './stray-rejections';

let threadsStarted = 0;

/** The frame is sent a number with a port to start a thread's worker, and the number alone to end it. */
function startThread(): StartedWorker {
  const id = ++threadsStarted;
  const { port1, port2 } = new MessageChannel();
  self.postMessage(id, { transfer: [port2] });
  return {
    port: port1,
    terminate: () => {
      port1.close();
      self.postMessage(id);
    },
  };
}

self.addEventListener(
  'message',
  ({ ports }: MessageEvent) => {
    const port = ports[0] as MessagePort;
    expose(
      createKernel(sealWorker(), startThread, (news) => port.postMessage(news)),
      port,
    );
    reportStrayRejections();
  },
  { once: true },
);
