import { type Remote, wrap } from 'comlink';
import type { Kernel, SandboxSources } from './messages';

// No origin and no fetch: code in here reaches neither the page, its storage nor the network.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
// The frame starts threads for the kernel. In Firefox with a debugger attached, a worker that starts another can hang.
const START_KERNEL = `addEventListener('message', ({ data: sources, ports, source }) => {
  if (source !== parent) return;
  const [kernelUrl, threadUrl] = [sources.kernel, sources.thread].map((text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
  const start = (url, given) => {
    const worker = new Worker(url);
    worker.postMessage(null, given);
    return worker;
  };
  const threads = new Map();
  window.kernel = start(kernelUrl, ports);
  kernel.onmessage = ({ data: id, ports: given }) => {
    if (given.length > 0) return threads.set(id, start(threadUrl, given));
    threads.get(id).terminate();
    threads.delete(id);
  };
});`;

export interface Frame {
  kernel: Remote<Kernel>;
  port: MessagePort;
  /** Ends every worker at once, even one in an endless loop, which `terminate()` does not. */
  remove(): void;
}

export function openFrame(sources: SandboxSources): Frame {
  const { port1, port2 } = new MessageChannel();
  const iframe = document.createElement('iframe');
  iframe.hidden = true;
  iframe.setAttribute('sandbox', 'allow-scripts');
  iframe.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${START_KERNEL}</${'script'}>`;
  iframe.addEventListener('load', () => iframe.contentWindow?.postMessage(sources, '*', [port2]), { once: true });
  document.body.append(iframe);
  return {
    kernel: wrap<Kernel>(port1),
    port: port1,
    remove: () => {
      iframe.remove();
      port1.close();
    },
  };
}
