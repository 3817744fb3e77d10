// Takes apart the C++ that records hold, so that it can be recognised. None of it is carried over.

/** Without MLIR's and LLVM's namespaces, comments, and all white space that parts no two words. */
export function plain(code: string): string {
  return code
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/(?<![\w>])::/g, "")
    .replace(/\b(?:mlir|llvm)::/g, "")
    .replace(/\s+/g, " ")
    .replace(/ (?!\w)|(?<!\w) /g, "");
}

/** The position of the bracket that closes the one at `open`. */
function closer(code: string, open: number): number {
  for (let at = open, depth = 0; at < code.length; at++) {
    if ("([{".includes(code.charAt(at))) depth++;
    if (")]}".includes(code.charAt(at)) && --depth === 0) return at;
  }
  return code.length;
}

export function withoutParentheses(code: string): string {
  const isEnclosed = code.startsWith("(") && closer(code, 0) === code.length - 1;
  return isEnclosed ? withoutParentheses(code.slice(1, -1)) : code;
}

/** Splits at each `separator` that is in no brackets. */
export function split(code: string, separator: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at = 0; at < code.length; at++) {
    if ("([{".includes(code.charAt(at))) {
      at = closer(code, at);
    } else if (code.startsWith(separator, at)) {
      parts.push(code.slice(from, at));
      from = at + separator.length;
    }
  }
  return [...parts, code.slice(from)];
}

/** `cast<T>(x).f()` as `x.f()`. */
export function withoutCasts(code: string): string {
  const cast = /\b(?:static_)?cast<[\w:]+>\(/.exec(code);
  if (!cast) return code;
  const open = cast.index + cast[0].length - 1;
  const close = closer(code, open);
  return withoutCasts(
    code.slice(0, cast.index) + code.slice(open + 1, close) + code.slice(close + 1),
  );
}

/** How definitions name a class or a function: `IntegerType`, or `LLVM.isCompatibleType`. */
export const nameOf = (qualified: string): string =>
  plain(qualified).split("::").slice(-2).join(".");

/** `getAddressSpace` reads `addressSpace`. */
export const accessed = (method: string): string =>
  method.replace(/^get(.)/, (_, first: string) => first.toLowerCase());
