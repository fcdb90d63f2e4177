import { findBrowser } from '../../src/cli/find-browser';

// Each of these flags replaces Playwright's, so its own features are named again.
const PLAYWRIGHT_ENABLES = 'CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies';
const PLAYWRIGHT_DISABLES = [
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
].join();

export async function launchOptions() {
  return {
    executablePath: await findBrowser(),
    args: [
      // Chrome gives a sandboxed frame its own process. Playwright would turn that off, and test a different browser.
      `--enable-features=${PLAYWRIGHT_ENABLES},IsolateSandboxedIframes`,
      // The address bar's unseen pop-ups cost half a second for each test.
      `--disable-features=${PLAYWRIGHT_DISABLES},WebUIOmniboxPopup,WebUIOmniboxAimPopup`,
      // A name for the tests' own server that, unlike its address, is not a secure context.
      '--host-resolver-rules=MAP intranet.test 127.0.0.1',
    ],
  };
}
