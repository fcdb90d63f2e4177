import { advance, check, expect, Notebook, now, queuePlaces, scenario, settle, watch } from 'checks';
import { sleep, TimeoutException, task } from 'pool';

const FLAT_RATE = 'flat rate';
const QUICK_MS = 400;
const OUTAGE_MS = 3000;
const calls = new Notebook<number>();

// A parcel's number says how the carrier will treat it: its last two digits are the call's time in units of 10 ms,
// apart from these two codes.
const SLOW = 99;
const SLOW_DURING_OUTAGE = 98;

function callMsOf(parcel: number) {
  const code = parcel % 100;
  if (code === SLOW) return 20_000 + (parcel % 7) * 5000;
  if (code === SLOW_DURING_OUTAGE) return performance.now() < OUTAGE_MS ? 60_000 : 80;
  // Just inside the goal, so that a wait of exactly 400 ms does not lose a tie with the call.
  return Math.min(code * 10, QUICK_MS - 1);
}

const quoteFor = (parcel: number) => `£${(3 + ((parcel * 7919) % 4001) / 100).toFixed(2)}`;

const askCarrier = task(async (parcel: number, timeoutMs?: number) => {
  const ms = callMsOf(parcel);
  await calls.write(1);
  try {
    await sleep(Math.min(ms, timeoutMs ?? ms));
  } finally {
    await calls.write(-1);
  }
  if (ms > (timeoutMs ?? ms)) throw new TimeoutException('no reply');
  return quoteFor(parcel);
});

/** Sends a customer every `gapMs`, tests the goals that always hold, and gives those who got the flat rate. */
async function flatRated(learner, random, codes, gapMs) {
  const { getQuote } = learner;
  const firstNumber = random.int(100, 800);
  const customers = [];
  for (const [index, code] of codes.entries()) {
    const parcel = (firstNumber + index) * 100 + code;
    customers.push({ parcel, code, at: now(), call: watch(() => getQuote(askCarrier, parcel)) });
    await (gapMs > 0 ? advance(gapMs) : settle());
  }
  await advance(1001);

  let open = 0;
  let mostOpen = 0;
  for (const { value } of calls.read()) {
    open += value;
    mostOpen = Math.max(mostOpen, open);
  }
  expect(mostOpen, 'open-calls').toBeAtMost(8);
  const late = customers.filter(({ at, call }) => call.state === 'waiting' || call.endedAt - at > 1000);
  expect(late.length, 'unanswered').toEqual(0);
  for (const { parcel, call } of customers) {
    if (call.state === 'threw') expect(String(call.thrown), 'error').toEqual('nothing');
    if (call.value !== FLAT_RATE) expect(call.value, 'wrong-answer', { parcel }).toEqual(quoteFor(parcel));
  }
  return customers.filter(({ call }) => call.value === FLAT_RATE);
}

check('good-day', { points: 1 }, async ({ learner, random }) => {
  const codes = [random.int(3, 15), QUICK_MS / 10, random.int(16, 39)];
  scenario({ customers: codes.length });
  expect((await flatRated(learner, random, codes, 500)).length, 'missed').toEqual(0);
});

check('bad-day', { points: 4, threads: 'virtual' }, async ({ learner, random }) => {
  const seconds = 15;
  scenario({ seconds });
  const slowOne = random.int(0, 4);
  const quickCode = () => random.pick([3, 4, 5, 8, 12, 20, QUICK_MS / 10]);
  const codes = Array.from({ length: seconds * 10 }, (_, index) => (index % 5 === slowOne ? SLOW : quickCode()));
  const missed = (await flatRated(learner, random, codes, 100)).filter(({ code }) => code !== SLOW);
  expect(missed.length, 'missed').toEqual(0);
});

check('recovery', { points: 3, threads: 'virtual' }, async ({ learner, random }) => {
  scenario({ seconds: OUTAGE_MS / 1000 });
  const flat = await flatRated(learner, random, Array(65).fill(SLOW_DURING_OUTAGE), 100);
  expect(flat.filter(({ at }) => at >= OUTAGE_MS + 2000).length, 'missed-after').toEqual(0);
});

check('crowd', { points: 2, threads: 'virtual' }, async ({ learner, random }) => {
  const customers = random.int(35, 45) + queuePlaces();
  const code = random.int(25, 35);
  scenario({ customers, callMs: code * 10 });
  await flatRated(learner, random, Array(customers).fill(code), 0);
});
