import { InputError } from '../text/message';

const UTF_16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export function requireSize(bytes: number, limitMb: number): void {
  if (bytes > limitMb * 1_000_000) throw new InputError('lab.file.tooLarge', { limit: limitMb });
}

/** UTF-8, or what the byte-order mark says. Anything else is refused, never guessed. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder(UTF_16_MARKS[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Reported below.
  }
  throw new InputError('lab.file.encoding');
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
