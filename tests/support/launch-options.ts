import { findBrowser } from '../../src/cli/find-browser';

export async function launchOptions() {
  return {
    executablePath: await findBrowser(),
    args: [
      // Chrome gives a sandboxed frame its own process. Playwright would turn that off, and test a different browser.
      '--enable-features=IsolateSandboxedIframes',
      // A name for the tests' own server that, unlike its address, is not a secure context.
      '--host-resolver-rules=MAP intranet.test 127.0.0.1',
    ],
  };
}
