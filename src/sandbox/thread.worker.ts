import { expose } from 'comlink';
import type { FromThread, TurnInput } from '../runtime/protocol';
import { hostThreads } from '../runtime/thread-host';
import { drainBetweenListeners } from '../workers/drain';
import type { TurnTaker } from '../workers/worker-stock';
import { sealWorker } from './seal';
import { reportStrayRejections } from './stray-rejections';

const { turn } = hostThreads(sealWorker());
reportStrayRejections();
drainBetweenListeners(self, 1, () =>
  expose({ ready: () => undefined, turn } satisfies TurnTaker<TurnInput, FromThread[] | undefined>),
);
