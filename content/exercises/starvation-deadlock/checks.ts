import { advance, check, events, expect, now, queuePlaces, scenario, settle, watch } from 'checks';
import { sleep, task } from 'pool';

const fetchPart = task(async (text: string, ms: number) => {
  await sleep(ms);
  return text;
});

function mostThreadsAtOnce() {
  let alive = 0;
  let most = 0;
  for (const { type } of events()) {
    if (type === 'thread-born') most = Math.max(most, ++alive);
    if (type === 'thread-ended') alive--;
  }
  return most;
}

/** Requests the pages in one go, and then allows time enough for one thread to fetch every part in turn. */
async function rush(learner, random, count) {
  scenario({ pages: count });
  const pages = [];
  let workMs = 0;
  const startedAt = now();
  while (pages.length < count) {
    const texts = Array.from({ length: random.int(2, 3) }, () => `part-${random.int(100, 999)}`);
    const ms = random.int(20, 200);
    workMs += ms * texts.length;
    pages.push({ text: texts.join(' '), future: await learner.requestPage(texts.map((text) => fetchPart(text, ms))) });
  }
  const heldMs = now() - startedAt;
  await advance(workMs + 10_000);
  return { pages, heldMs };
}

check('side-by-side', { points: 3 }, async ({ learner, gates, random }) => {
  const parts = [gates.create(), gates.create(), gates.create()];
  const texts = parts.map(() => `part-${random.int(100, 999)}`);
  const request = watch(() => learner.requestPage(parts.map((part) => part.task)));
  await settle();
  if (request.state === 'threw') throw request.thrown;
  expect(gates.inState('running').length, 'parts-running').toEqual(3);
  expect(request.state === 'waiting' ? 'is still waiting' : 'has returned', 'request').toEqual('has returned');
  for (const index of [2, 0, 1]) await parts[index].release(texts[index]);
  expect(await request.value.get(), 'text').toEqual(texts.join(' '));
});

check('rush', { points: 4, threads: 'virtual' }, async ({ learner, random }) => {
  const { pages, heldMs } = await rush(learner, random, random.int(12, 18) + queuePlaces());
  expect(pages.filter(({ future }) => future.isDone()).length, 'pages-finished').toEqual(pages.length);
  for (const { future, text } of pages) expect(await future.get(), 'text-in-rush').toEqual(text);
  expect(heldMs, 'caller-held').toEqual(0);
});

check('thread-budget', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  const { pages } = await rush(learner, random, random.int(10, 14));
  expect(mostThreadsAtOnce(), 'threads').toBeAtMost(8);
  expect(pages.filter(({ future }) => future.isDone()).length, 'pages-finished').toEqual(pages.length);
});
