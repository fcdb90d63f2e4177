import { useEffect, useState } from 'preact/hooks';
import type { Activity } from './activity';
import { fetchOutput } from './downloads';
import type { Output } from './Output';

/** Starts the sandbox and fetches the code that shows results, once a workbench is near or in use. */
export function useOutput(isNear: boolean, activity: Activity | undefined): typeof Output | undefined {
  const [module, setModule] = useState<{ Output: typeof Output }>();
  useEffect(() => {
    // A failure is reported when the learner presses a button, which tries again.
    if (isNear || activity) fetchOutput().then(setModule, () => undefined);
  }, [isNear, activity?.stage]);
  return module?.Output;
}
