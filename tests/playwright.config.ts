import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/launch-options';

export default defineConfig({
  outputDir: `../test-results/${process.env.EXERCISE ?? 'all'}`,
  testMatch: '*.spec.ts',
  timeout: 120_000,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: await launchOptions() },
  projects: [
    { name: 'conformance', testDir: 'conformance' },
    { name: 'sandbox', testDir: 'sandbox' },
    { name: 'content', testDir: 'content', fullyParallel: true },
    { name: 'classroom', testDir: 'classroom', timeout: 300_000 },
    { name: 'e2e', testDir: 'e2e', expect: { timeout: 30_000 } },
  ],
});
