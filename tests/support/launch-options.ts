import { findBrowser } from '../../src/cli/find-browser';

export async function launchOptions() {
  return {
    executablePath: await findBrowser(),
    // Chrome gives a sandboxed frame its own process. Playwright would turn that off, and test a different browser.
    args: ['--enable-features=IsolateSandboxedIframes'],
  };
}
