/** UTF-8, or UTF-16 if the bytes start with its byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array, options: { fatal?: boolean } = {}): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, options).decode(bytes);
}
