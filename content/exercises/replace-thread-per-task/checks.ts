import { advance, check, expect, scenario, settle, threads, watch } from 'checks';

function planBatch({ gates, random }, threadCount: number, waiting = random.int(2, 5)) {
  const jobs = Array.from({ length: threadCount + waiting }, () => gates.create());
  scenario({ threadCount, jobCount: jobs.length });
  return jobs;
}

async function start({ learner }, jobs, threadCount: number) {
  const tasks = jobs.map((job) => job.task);
  const call = watch(() => learner.runBatch(tasks, threadCount));
  await settle();
  return call;
}

/** Shows the learner what their code threw, in place of a count that it explains. */
function rethrow(call) {
  if (call.state === 'threw') throw call.thrown;
}

const ranOnce = (jobs) => jobs.filter((job) => job.runs === 1).length;
const onCaller = (jobs) => jobs.filter((job) => job.thread.name === 'main').length;

check('few-threads', { points: 3, cases: [{ size: 2 }, { size: 3 }] }, async (tools, { size }) => {
  const jobs = planBatch(tools, size);
  const call = await start(tools, jobs, size);
  rethrow(call);
  expect(tools.gates.inState('running').length, 'running').toEqual(size);
  await tools.gates.releaseAll();
  rethrow(call);
  expect(ranOnce(jobs), 'ran-once').toEqual(jobs.length);
  expect(onCaller(jobs), 'on-caller').toEqual(0);
  expect(threads().length, 'threads-started').toEqual(size);
});

check('no-idle-thread', { points: 2, threads: 'virtual' }, async (tools) => {
  const { gates, random } = tools;
  const threadCount = random.int(4, 7);
  const jobs = planBatch(tools, threadCount);
  const call = await start(tools, jobs, threadCount);
  rethrow(call);
  expect(gates.inState('running').length, 'running').toEqual(threadCount);
  // One thread has to take every waiting job, which it cannot do if they were dealt out to the threads in advance.
  for (let waiting = jobs.length - threadCount; waiting > 0; waiting--) {
    await jobs[gates.startOrder.at(-1) - 1].release();
    expect(gates.inState('running').length, 'running-after-one').toEqual(threadCount);
  }
});

const slowJobs = [{ position: 0 }, { position: -1, seconds: 59 }];

check('waits-for-the-batch', { points: 3, threads: 'virtual', cases: slowJobs }, async (tools, given) => {
  const threadCount = tools.random.int(2, 4);
  const jobs = planBatch(tools, threadCount);
  const slow = jobs.at(given.position);
  const seconds = given.seconds ?? tools.random.int(35, 55);
  scenario({ slowJob: slow.number, seconds });
  const call = await start(tools, jobs, threadCount);
  rethrow(call);
  expect(tools.gates.inState('running').length, 'running').toEqual(threadCount);
  for (const job of jobs) if (job !== slow) await job.release();
  await advance(seconds * 1000);
  rethrow(call);
  expect(call.state, 'too-early').toEqual('waiting');
  await slow.release();
  // A second's grace, for an answer that polls.
  await advance(1000);
  rethrow(call);
  expect(call.state, 'too-late').toEqual('returned');
  expect(ranOnce(jobs), 'ran-once').toEqual(jobs.length);
});

const batches = [{}, { waiting: 300 }];

check('leaves-no-thread', { points: 2, threads: 'virtual', cases: batches }, async (tools, { waiting }) => {
  const threadCount = tools.random.int(2, 4);
  const jobs = planBatch(tools, threadCount, waiting);
  const call = await start(tools, jobs, threadCount);
  await tools.gates.releaseAll();
  // An answer that polls for room in its queue needs longer to hand over a large batch.
  await advance(waiting ? 60_000 : 1000);
  rethrow(call);
  expect(ranOnce(jobs), 'ran-once').toEqual(jobs.length);
  expect(onCaller(jobs), 'on-caller').toEqual(0);
  expect(threads().length, 'threads-started').toEqual(threadCount);
  expect(threads().filter((thread) => thread.isAlive).length, 'alive').toEqual(0);
});
