// The module that an exercise's checks import as 'checks'.
export { simulate } from '../simulation/simulate';
export { expect } from './expect';
export { inspect, planOf, pools, queuePlaces, threads } from './inspect';
export { loadTest } from './load-test';
export { Notebook } from './notebook';
export { check } from './registry';
export { advance, now, settle, watch } from './time';
export { events, logs, scenario } from './tools';
