// Matches a goal's patterns against symbols and uses. Each function gives the reason why not, or undefined.

import type { Analysis, SymbolInfo, SymbolUse } from "../../api/index.js";
import type { SymbolPattern, UsePattern } from "./lesson.js";

export function whyNoSymbol(
  pattern: SymbolPattern,
  analysis: Analysis,
  source: string,
): string | undefined {
  const named = analysis.symbols.filter((symbol) => hasName(pattern, symbol));
  const reasons = named.map((symbol) => difference(pattern, symbol, source));
  if (reasons.includes(undefined)) return undefined;
  const name =
    pattern.path ?? (pattern.name === undefined ? undefined : `named \`${pattern.name}\``);
  if (name === undefined) return `There is no such ${pattern.op ? `\`${pattern.op}\`` : "symbol"}.`;
  const nearest = named.findIndex(({ op }) => isAbsentOr(pattern.op, op));
  return reasons[Math.max(nearest, 0)] ?? `There is no symbol ${name}.`;
}

export function whyNotAbsent(
  pattern: SymbolPattern,
  analysis: Analysis,
  source: string,
): string | undefined {
  const found = analysis.symbols.find(
    (symbol) => hasName(pattern, symbol) && !difference(pattern, symbol, source),
  );
  return found && `${found.spelling} is still there.`;
}

function hasName({ path, name }: SymbolPattern, symbol: SymbolInfo): boolean {
  return isAbsentOr(path, symbol.spelling) && isAbsentOr(name, symbol.path.at(-1));
}

function difference(
  pattern: SymbolPattern,
  symbol: SymbolInfo,
  source: string,
): string | undefined {
  const { spelling, op, visibility, live, declaration, opRange } = symbol;
  if (!isAbsentOr(pattern.op, op)) return `${spelling} is a \`${op}\`, not a \`${pattern.op}\`.`;
  if (pattern.visibility?.includes(visibility) === false) return `${spelling} is ${visibility}.`;
  if (!isAbsentOr(pattern.declaration, declaration))
    return `${spelling} has ${declaration ? "no" : "a"} body.`;
  if (pattern.contains && !source.slice(opRange.from, opRange.to).includes(pattern.contains))
    return `The text of ${spelling} lacks \`${pattern.contains}\`.`;
  if (isAbsentOr(pattern.live, live)) return undefined;
  return live === null
    ? `Whether ${spelling} is live cannot be told.`
    : `${spelling} is ${live ? "live" : "dead"}.`;
}

export function whyNoUses(pattern: UsePattern, { symbols, uses }: Analysis): string | undefined {
  const {
    from,
    to,
    reference,
    op,
    atMost = Infinity,
    atLeast = atMost < Infinity ? 0 : 1,
  } = pattern;
  const pathOf = (symbol: number | null): string => symbols[symbol ?? -1]?.spelling ?? "";
  const placed = uses.filter(
    (use) => isAbsentOr(from, pathOf(use.owner)) && isAbsentOr(op, use.op),
  );
  const leadsThere = (use: SymbolUse): boolean =>
    isAbsentOr(to, use.status === "resolved" ? pathOf(use.referent) : null);
  const written = placed.filter((use) => isAbsentOr(reference, use.spelling));
  const found = written.filter(leadsThere).length;
  if (atLeast <= found && found <= atMost) return undefined;
  if (found > 0) {
    const bound = found < atLeast ? `at least ${atLeast} are needed` : `at most ${atMost} may stay`;
    return `There ${found === 1 ? "is 1 such use" : `are ${found} such uses`}, and ${bound}.`;
  }
  const place = from ? ` in ${from}` : "";
  const broken = to !== undefined && written.find(({ status }) => status === "broken");
  if (broken) return `${broken.spelling}${place} does not resolve.`;
  return `${op ? `No \`${op}\`` : "Nothing"}${place} refers to ${to ?? reference ?? "a symbol"}.`;
}

export function whyNotLive(wanted: string[], { symbols }: Analysis): string | undefined {
  const live = symbols.filter((symbol) => symbol.live).map(({ spelling }) => spelling);
  if (live.toSorted().join() === wanted.toSorted().join()) return undefined;
  const extra = live.find((spelling) => !wanted.includes(spelling));
  if (extra) return `${extra} is live too.`;
  const lacking = wanted.find((spelling) => !live.includes(spelling));
  if (!lacking) return "Two live symbols have one name.";
  return symbols.some(({ spelling }) => spelling === lacking)
    ? `${lacking} is not live.`
    : `There is no symbol ${lacking}.`;
}

function isAbsentOr(wanted: unknown, actual: unknown): boolean {
  return wanted === undefined || wanted === actual;
}
