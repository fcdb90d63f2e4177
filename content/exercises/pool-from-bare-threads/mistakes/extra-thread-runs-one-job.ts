// Fails: after-growing
import {
  ArrayBlockingQueue,
  RejectedExecutionException,
  type Runnable,
  type Shared,
  Thread,
  task,
} from 'pool';

const work = task(
  async (first: Runnable, queue: Shared<ArrayBlockingQueue>) => {
    await first.run();
    while (true) await (await queue.take()).run();
  },
);

export function createPool(core: number, maximum: number, capacity: number) {
  const queue = new ArrayBlockingQueue(capacity);
  let threads = 0;

  function startThread(job: Runnable) {
    threads++;
    new Thread(job).start();
  }

  async function execute(job: Runnable) {
    if (threads < core) startThread(work(job, queue));
    else if (queue.offer(job)) return;
    else if (threads < maximum) startThread(job);
    else throw new RejectedExecutionException();
  }

  return { execute };
}
