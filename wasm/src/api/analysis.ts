// Reads what core/report/analysis.c packs, which also gives the layout.

import type { Analysis, Range, Report, SymbolInfo, SymbolUse, TableInfo } from "./types.js";

const VISIBILITIES = ["public", "private", "nested"] as const;
const LIVES = [false, true, null] as const;
const STATUSES = ["resolved", "broken", "unknown"] as const;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

class Reader {
  at = 0;
  strings: string[] = [];

  constructor(private readonly words: Int32Array) {}

  word(): number {
    return this.words[this.at++] as number;
  }

  index(): number | null {
    const word = this.word();
    return word < 0 ? null : word;
  }

  wide(): number {
    return (this.word() >>> 0) + this.word() * 2 ** 32;
  }

  range(): Range {
    return { from: this.word(), to: this.word() };
  }

  string(): string {
    return this.strings[this.word()] as string;
  }

  /** Of the name that was just read. */
  spelling(name: string): string {
    const quoted = this.word();
    return quoted < 0 ? `@${name}` : (this.strings[quoted] as string);
  }
}

function list<Item>(count: number, read: (items: Item[]) => Item): Item[] {
  const items: Item[] = [];
  for (let i = 0; i < count; i++) items.push(read(items));
  return items;
}

/** One call to the decoder serves all strings, unless a character takes several bytes. */
function decodeStrings(ends: Int32Array, bytes: Uint8Array): string[] {
  const text = decoder.decode(bytes);
  const isAscii = text.length === bytes.length && !text.includes("\uFFFD");
  return list(ends.length, ({ length }) => {
    const from = length > 0 ? ends[length - 1] : 0;
    const to = ends[length];
    return isAscii ? text.slice(from, to) : decoder.decode(bytes.subarray(from, to));
  });
}

function readTable(reader: Reader): TableInfo {
  return {
    op: reader.string(),
    parent: reader.index(),
    symbol: reader.index(),
    range: reader.range(),
  };
}

function readSymbol(reader: Reader, earlier: SymbolInfo[]): SymbolInfo {
  const name = reader.string();
  const shortSpelling = reader.spelling(name);
  const ownerIndex = reader.index();
  const owner = ownerIndex === null ? undefined : earlier[ownerIndex];
  const op = reader.string();
  const table = reader.index();
  const flags = reader.word();
  return {
    path: owner ? [...owner.path, name] : [name],
    spelling: owner ? `${owner.spelling}::${shortSpelling}` : shortSpelling,
    shortSpelling,
    op,
    visibility: VISIBILITIES[flags & 3] as SymbolInfo["visibility"],
    range: reader.range(),
    opRange: reader.range(),
    live: LIVES[(flags >> 2) & 3] as SymbolInfo["live"],
    table,
    declaration: (flags & 16) !== 0,
    guessed: (flags & 32) !== 0,
  };
}

function readUse(reader: Reader): SymbolUse {
  const op = reader.string();
  const owner = reader.index();
  const table = reader.word();
  const target = reader.index();
  const referent = reader.index();
  const flags = reader.word();
  const range = reader.range();
  const count = reader.word();
  const first = reader.string();
  const reference = [first];
  let spelling = reader.spelling(first);
  while (reference.length < count) {
    const name = reader.string();
    reference.push(name);
    spelling += `::${reader.spelling(name)}`;
  }
  return {
    reference,
    spelling,
    range,
    op,
    owner,
    table,
    target,
    referent,
    status: STATUSES[flags & 3] as SymbolUse["status"],
    tracked: (flags & 4) !== 0,
    call: (flags & 8) !== 0,
  };
}

export function unpackAnalysis(memory: ArrayBuffer, address: number): Omit<Analysis, keyof Report> {
  const words = new Int32Array(memory, address);
  const reader = new Reader(words);
  const [stringCount, tableCount, symbolCount, useCount] = [
    reader.word(),
    reader.word(),
    reader.word(),
    reader.word(),
  ];
  const ends = words.subarray(reader.word()).subarray(0, stringCount);
  const text = new Uint8Array(memory, address + 4 * reader.word(), ends.at(-1) ?? 0);
  const lookups = { count: reader.wide(), linear: reader.wide(), cached: reader.wide() };
  reader.strings = decodeStrings(ends, text);
  return {
    tables: list(tableCount, () => readTable(reader)),
    symbols: list(symbolCount, (earlier) => readSymbol(reader, earlier)),
    uses: list(useCount, () => readUse(reader)),
    lookups,
  };
}
