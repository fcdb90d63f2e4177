import { advance, check, expect, scenario, settle, threads, watch } from 'checks';

const LIMIT = 4;

async function startRequest({ learner, gates, random }, lookups: number) {
  const held = Array.from({ length: lookups }, () => gates.create({ holdsCaller: true }));
  const prices = held.map(() => random.int(100, 999));
  const call = watch(() => learner.handleRequest(held.map((gate) => gate.task)));
  await settle();
  if (call.state === 'threw') throw call.thrown;
  return { held, prices, call };
}

/** Ends the lookups last first, so that results gathered as they come are in the wrong order. */
async function finish(...requests) {
  // All of them before any result is read, because one request's lookups may be waiting behind another's.
  for (const { held, prices } of requests)
    for (let index = held.length - 1; index >= 0; index--) await held[index].release(prices[index]);
  // A second's grace, for an answer that polls.
  await advance(1000);
  for (const { prices, call } of requests) {
    if (call.state === 'threw') throw call.thrown;
    expect(call.state === 'waiting' ? 'nothing yet: it is still waiting' : call.value, 'results').toEqual(prices);
  }
}

const alive = () => threads().filter((thread) => thread.isAlive).length;

check('reuses-threads', { points: 3 }, async (tools) => {
  const requests = tools.random.int(3, 4);
  const lookups = tools.random.int(2, 3);
  scenario({ requests, lookups });
  for (let served = 0; served < requests; served++) {
    await finish(await startRequest(tools, lookups));
    expect(threads().length, 'threads-started').toBeBetween(1, LIMIT);
  }
});

check('shares-the-limit', { points: 3, threads: 'virtual' }, async (tools) => {
  const requests = tools.random.int(11, 14);
  // Fewer than the limit, so that serving one request at a time leaves a thread idle.
  const lookups = LIMIT - 1;
  scenario({ requests, lookups });
  const started = [];
  while (started.length < requests) started.push(await startRequest(tools, lookups));
  expect(tools.gates.inState('running').length, 'running-together').toEqual(LIMIT);
  await finish(...started);
});

check('one-request-uses-all', { points: 2, threads: 'virtual' }, async (tools) => {
  const lookups = tools.random.int(5, 8);
  scenario({ lookups });
  for (let served = 0; served < 2; served++) {
    const request = await startRequest(tools, lookups);
    expect(tools.gates.inState('running').length, 'running-alone').toEqual(LIMIT);
    await finish(request);
    await advance(3_600_000);
  }
  expect(threads().length, 'threads-started').toEqual(LIMIT);
});

check('stops', { points: 2, threads: 'virtual' }, async (tools) => {
  const requests = tools.random.int(2, 3);
  scenario({ requests });
  for (let served = 0; served < requests; served++) await finish(await startRequest(tools, LIMIT));
  expect(alive(), 'alive-before-stop').toEqual(LIMIT);
  await tools.learner.stop();
  await settle();
  expect(alive(), 'alive-after-stop').toEqual(0);
});
