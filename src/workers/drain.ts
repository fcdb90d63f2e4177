let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];
let listenersToCome = 0;

/** Resolves once every pending promise reaction has run. A message does that far sooner than a timer. */
export function drainMicrotasks(): Promise<void> {
  if (listenersToCome === 0) ownChannel().port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * A browser runs all pending promise reactions after each listener of an event. Listeners that follow the real one
 * therefore serve as drains, at a tenth of a message's cost. Node does not do this.
 */
export function drainBetweenListeners<Result>(target: EventTarget, drains: number, listen: () => Result): Result {
  target.addEventListener('message', () => {
    listenersToCome = drains;
  });
  const result = listen();
  for (let drain = 0; drain < drains; drain++)
    target.addEventListener('message', () => {
      listenersToCome--;
      waiting.shift()?.();
    });
  return result;
}

function ownChannel(): MessageChannel {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  return channel;
}
