// The one place where bytes become text. The engine itself reads bytes, as MLIR does.

import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** The WHATWG "decode": UTF-8, unless a byte order mark says UTF-16. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>);
}

/** As MLIR could read it: with no byte order mark, and not in UTF-16. Other bytes are untouched. */
export function plainBytes(bytes: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(bytes as Uint8Array<ArrayBuffer>);
  if (encoding === "utf-8") return bytes.subarray(3);
  return encoding ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

/** Undoes `plainBytes(original)`, after edits. */
export function encodeLike(original: Uint8Array, plain: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(original as Uint8Array<ArrayBuffer>);
  if (!encoding) return plain;
  if (encoding === "utf-8") return joinBytes([original.subarray(0, 3), plain]);
  const text = `\uFEFF${decodeText(plain)}`;
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) {
    units.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
  }
  return new Uint8Array(units.buffer);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
