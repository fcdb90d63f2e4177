import { check, expect, scenario } from 'checks';

function shuffled(random, items) {
  const left = [...items];
  return items.map(() => left.splice(random.int(0, left.length - 1), 1)[0]);
}

/** Queues the messages behind a busy thread, and gives them in the order they then start. */
async function sendAll(learner, gates, urgencies, ticketStep = 1) {
  const messages = [1, ...urgencies].map((urgency, index) => ({ urgency, ticket: index * ticketStep + 1 }));
  const waiting = messages.slice(1);
  scenario({ urgencies: urgencies.join(', '), tickets: waiting.map(({ ticket }) => ticket).join(', ') });
  const pool = learner.createPool(1);
  for (const { urgency, ticket } of messages) await gates.offer(pool, 1, { args: [urgency, ticket] });
  await gates.releaseAll();
  return { waiting, started: gates.startOrder.slice(1).map((number) => messages[number - 1]) };
}

check('urgent-first', { points: 4 }, async ({ learner, gates, random }) => {
  const urgencies = [
    2,
    ...shuffled(random, [1, random.int(3, 4), random.int(5, 6), random.int(7, 9), random.int(10, 20)]),
  ];
  const { started } = await sendAll(learner, gates, urgencies);
  expect(
    started.map(({ urgency }) => urgency),
    'urgencies',
  ).toEqual([...urgencies].sort((a, b) => b - a));
});

// Tickets far apart stand for a long backlog, which upsets a comparator that adds urgency and ticket into one score.
const backlogs = [
  { levels: [1, 1, 1, 1, 1, 5, 5, 5, 5, 9, 9, 9], ticketStep: 1 },
  { levels: [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3], ticketStep: 1000 },
];

check('ties-in-order', { points: 3, threads: 'virtual', cases: backlogs }, async (tools, { levels, ticketStep }) => {
  const { waiting, started } = await sendAll(tools.learner, tools.gates, shuffled(tools.random, levels), ticketStep);
  waiting.sort((a, b) => b.urgency - a.urgency || a.ticket - b.ticket);
  expect(
    started.map(({ ticket }) => ticket),
    'tickets',
  ).toEqual(waiting.map(({ ticket }) => ticket));
});

check('all-threads', { points: 3, threads: 'virtual', cases: [{}, {}] }, async ({ learner, gates, random }) => {
  const threads = random.int(2, 7);
  const offered = threads + 3;
  scenario({ threads, offered });
  const pool = learner.createPool(threads);
  for (let ticket = 1; ticket <= offered; ticket++) {
    await gates.offer(pool, 1, { args: [random.int(1, 9), ticket] });
  }
  expect(gates.inState('running').length, 'running').toEqual(threads);
});
