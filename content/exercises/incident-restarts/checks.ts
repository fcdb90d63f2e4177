import { advance, check, expect, Notebook, now, scenario } from 'checks';
import { sleep, task } from 'pool';

const JOB_MS = 400;
const starts = new Notebook<number>();

const resizePhoto = task(async (id: number) => {
  await starts.write(id);
  await sleep(JOB_MS);
});

const spaced = (count, gapMs, from = 0) => Array.from({ length: count }, (_, i) => from + Math.round(i * gapMs));

/** Plays the server's one thread, which takes each request in order of arrival. */
async function serve(learner, uploadTimes, probeTimes = []) {
  const { handle } = learner;
  const uploads = uploadTimes.map((at, id) => ({ path: '/upload', at, id }));
  const probes = probeTimes.map((at) => ({ path: '/health', at }));
  for (const request of [...uploads, ...probes].sort((a, b) => a.at - b.at)) {
    if (request.at > now()) await advance(request.at - now());
    try {
      const { path, id } = request;
      request.status = await handle(path === '/upload' ? { path, job: resizePhoto(id) } : { path });
    } catch (thrown) {
      expect(thrown?.name ?? thrown, 'threw').toEqual('nothing');
    }
    request.tookMs = now() - request.at;
  }
  return { uploads, probes };
}

function expectHealthy(probes) {
  for (const { status } of probes) expect(status, 'probe-status').toEqual(200);
  expect(Math.max(...probes.map(({ tookMs }) => tookMs)), 'probe-time').toBeAtMost(200);
}

async function expectTrueAnswers(uploads) {
  await advance(6000);
  const notes = starts.read();
  const runsOf = (id) => notes.filter(({ value }) => value === id).length;
  const runningAt = (time) => notes.filter(({ at }) => at <= time && time < at + JOB_MS).length;
  expect(uploads.filter(({ status }) => status !== 202 && status !== 503).length, 'upload-status').toEqual(0);
  expect(Math.max(0, ...notes.map(({ at }) => runningAt(at))), 'at-once').toBeAtMost(4);
  expect(Math.max(0, ...notes.map(({ value, at }) => at + JOB_MS - uploads[value].at)), 'slowest').toBeAtMost(5000);
  expect(uploads.filter(({ status, id }) => status === 202 && runsOf(id) !== 1).length, 'lost').toEqual(0);
  expect(uploads.filter(({ status, id }) => status === 503 && runsOf(id) > 0).length, 'ran-anyway').toEqual(0);
}

const countOf = (uploads, wanted) => uploads.filter(({ status }) => status === wanted).length;

function busySpell(random, seconds) {
  const rate = random.int(26, 32);
  scenario({ rate, seconds });
  return spaced(rate * seconds, 1000 / rate);
}

check('quiet', { points: 1 }, async ({ learner, random }) => {
  const count = random.int(3, 4);
  scenario({ uploads: count });
  const { uploads, probes } = await serve(learner, spaced(count, 300), spaced(count, 300, 50));
  expectHealthy(probes);
  await expectTrueAnswers(uploads);
  expect(countOf(uploads, 503), 'refused').toEqual(0);
});

check('album', { points: 2, threads: 'virtual' }, async ({ learner }) => {
  scenario({ uploads: 30 });
  const { uploads } = await serve(learner, spaced(30, 0));
  await expectTrueAnswers(uploads);
  expect(countOf(uploads, 503), 'refused').toEqual(0);
});

check('stays-healthy', { points: 4, threads: 'virtual' }, async ({ learner, random }) => {
  expectHealthy((await serve(learner, busySpell(random, 5), spaced(20, 250, 249))).probes);
  await advance(6000);
  expect(starts.read().length, 'jobs-run').toBeAtLeast(50);
});

check('keeps-its-word', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  // Long enough that a full queue cannot make up for a missing thread.
  const seconds = 20;
  const spell = busySpell(random, seconds);
  const { uploads } = await serve(learner, [...spell, ...spaced(5, 100, (seconds + 6) * 1000)]);
  await expectTrueAnswers(uploads);
  expect(countOf(uploads.slice(0, spell.length), 202), 'accepted').toBeAtLeast(10 * seconds);
  expect(countOf(uploads.slice(spell.length), 503), 'refused').toEqual(0);
});
