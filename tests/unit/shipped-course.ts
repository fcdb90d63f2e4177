/** What the project itself ships, and so must translate. Content that others add may stay in English. */
export const SHIPPED = {
  languages: ['zh-cn'],
  pages: words(`
    assignments index lab playground progress review lessons/execution-order lessons/failure-and-shutdown
    lessons/isolation-and-deadlock lessons/on-call lessons/parameters lessons/queues lessons/rejection
    lessons/running-it lessons/sizing-from-cpu lessons/sizing-from-traffic lessons/spring lessons/why-pools-exist
    reference/api reference/cheat-sheet reference/typescript-for-java`),
  exercises: words(`
    admission-rule bounded-overflow build-from-requirement carry-request-context count-and-fall-back cpu-formula
    find-the-knee follow-the-load free-the-thread grow-first-queue incident-flat-rate incident-lunchtime
    incident-restarts keep-alive-for-peaks overtake-the-queue pool-before-connections pool-from-bare-threads
    pool-per-request reach-the-maximum repair-hanging-get replace-thread-per-task resize-live shield-checkout
    shrink-after-peak shut-down-in-time slow-the-producer spring-executor-bean starvation-deadlock surface-failures
    survive-the-peak thread-per-rejection traffic-recipe urgent-work-first`),
  assignments: words(`
    how-pools-work onboarding pools-in-production`),
  playground: words(`
    1-burst 2-futures 3-back-pressure 4-connections 5-spring`),
};

function words(list) {
  return list.trim().split(/\s+/);
}
