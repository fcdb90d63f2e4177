import { expose } from 'comlink';
import type { FromThread, TurnInput } from '../runtime/protocol';
import { hostThreads } from '../runtime/thread-host';
import { drainBetweenListeners } from '../workers/drain';
import type { TurnTaker } from '../workers/worker-stock';
import { sealWorker } from './seal';
import { reportStrayRejections } from './stray-rejections';

const { turn } = hostThreads(sealWorker());
reportStrayRejections();
const thread: TurnTaker<TurnInput, FromThread[] | undefined> = { ready: () => undefined, turn };
self.addEventListener('message', ({ ports }) => {
  const port = ports[0] as MessagePort;
  drainBetweenListeners(port, 1, () => expose(thread, port));
});
