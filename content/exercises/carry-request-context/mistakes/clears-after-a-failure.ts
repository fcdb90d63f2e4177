// Fails: after-failure
import { type Runnable, ThreadLocal, task } from 'pool';

export const currentUser = new ThreadLocal<string>();

const runAs = task(async (user: string | null, job: Runnable) => {
  const previous = currentUser.get();
  currentUser.set(user);
  try {
    await job.run();
    currentUser.set(previous);
  } catch (error) {
    currentUser.remove();
    throw error;
  }
});

export function carryUser(job: Runnable): Runnable {
  return runAs(currentUser.get(), job);
}
