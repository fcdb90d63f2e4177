import { advance, check, events, expect, scenario } from 'checks';
import { ArrayBlockingQueue, ThreadPoolExecutor } from 'pool';

const NAMES = ['early', 'late'];
const DAY_MS = 86_400_000;

/** The two tasks, in the order of their events of one type. A future has the label of the task inside it. */
function orderOf(eventType: string, happened, labels: string[]): string[] {
  const names = new Map();
  for (const { type, task, label } of happened)
    if (type === 'task-named' && labels.includes(label)) names.set(task, NAMES[labels.indexOf(label)]);
  return happened.flatMap(({ type, task }) => (type === eventType && names.get(task)) || []);
}

async function judge({ learner, gates }, core: number, maximum: number, capacity: number) {
  scenario({ core, maximum, capacity });
  const workQueue = new ArrayBlockingQueue(capacity);
  const pool = new ThreadPoolExecutor({ corePoolSize: core, maximumPoolSize: maximum, keepAliveMs: 0, workQueue });
  const tasks = NAMES.map((name) => gates.create({ args: [name] }).task);
  await gates.releaseAll();
  const [{ pool: id }] = events().filter(({ type }) => type === 'pool-configured');
  const seen = events().length;
  try {
    await learner.overtake(pool, ...tasks);
  } catch (thrown) {
    // A rejection is reported below, with advice.
    if (!events().some(({ type }) => type === 'task-rejected')) throw thrown;
  }
  await advance(DAY_MS);

  const happened = events()
    .slice(seen)
    .filter((event) => event.type === 'task-named' || event.pool === id);
  const count = (...types: string[]) => happened.filter(({ type }) => types.includes(type)).length;
  const labels = tasks.map(String);
  expect(count('task-rejected'), 'rejected').toEqual(0);
  expect(orderOf('task-offered', happened, labels), 'offered').toEqual(['early', 'late']);
  expect(count('pool-configured', 'task-removed'), 'tampered').toEqual(0);
  const started = gates.startOrder.map((number) => NAMES[number - 1]);
  expect(started, 'started').toEqual(['late', 'early']);
  // Running the future of `late` by hand also starts it first, but proves nothing about the pool.
  expect(orderOf('task-started', happened, labels), 'started').toEqual(['late', 'early']);
}

check('queue-of-one', { points: 3 }, async (tools) => {
  await judge(tools, tools.random.int(1, 2), 4, 1);
});

check('longer-queue', { points: 4, threads: 'virtual', cases: [{}, {}] }, async (tools) => {
  const core = tools.random.int(3, 6);
  await judge(tools, core, core + tools.random.int(2, 4), tools.random.int(4, 12));
});

check('one-spare-thread', { points: 3, threads: 'virtual', cases: [{}, {}] }, async (tools) => {
  const core = tools.random.int(1, 5);
  await judge(tools, core, core + 1, tools.random.int(2, 8));
});
