// Fails: no-user
import { type Runnable, ThreadLocal, task } from 'pool';

export const currentUser = new ThreadLocal<string>();

const runAs = task(async (user: string | null, job: Runnable) => {
  if (currentUser.get() === user) return await job.run();
  currentUser.set(user);
  try {
    return await job.run();
  } finally {
    currentUser.remove();
  }
});

export function carryUser(job: Runnable): Runnable {
  return runAs(currentUser.get(), job);
}
