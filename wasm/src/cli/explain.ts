import type { Analysis, Engine, Range, SymbolExplanation, UseExplanation } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { UserError } from "../lit/index.js";
import { Listing, printableLine } from "../shared/index.js";
import { concludeWith } from "./diagnostics.js";
import { asReference, type Input, readInput } from "./input.js";
import { EXIT, type ExitStatus, paint, print, printJson } from "./output.js";

/** Each lookup that is explained reads the source again. */
const MAX_LOOKUPS = 20;

/** `use` indexes the analysis; it is null for a reference that is not written in the source. */
type Lookup = UseExplanation & { use: number | null };

/** Explains the symbol that a reference names from the root, and the lookups of its written uses. */
export async function explain(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const { source, options } = input;
  const reference = asReference(engine, args.operands[1] ?? "");
  const fromRoot = engine.explainUse(source.bytes, reference, options);
  if (!fromRoot) throw new UserError(`${reference} is not a symbol reference such as @a::@b`);

  const analysis = engine.analyze(source.bytes, options);
  const symbol = engine.explainSymbol(source.bytes, reference, options);
  const uses = distinctUses(input, analysis, reference);
  const lookups = uses.slice(0, MAX_LOOKUPS).flatMap((use): Lookup[] => {
    const lookup = engine.explainUse(source.bytes, use, options);
    return lookup ? [{ use, ...lookup }] : [];
  });
  const isAbsent = !symbol && lookups.length === 0;
  if (isAbsent) lookups.push({ use: null, ...fromRoot });

  if (args.value("format") === "json") {
    printJson({ symbol, lookups, analysis });
  } else {
    const narrator = new Narrator(new Listing(source), analysis);
    const sections = lookups.map((lookup) => narrator.lookup(lookup));
    if (symbol) sections.unshift(narrator.symbol(symbol));
    if (uses.length > MAX_LOOKUPS)
      sections.push([`${uses.length - MAX_LOOKUPS} more lookups are not shown.`]);
    const lines = sections.flatMap(([title = "", ...rest]) => [
      "",
      paint("strong", printableLine(title)),
      ...rest.map(printableLine),
    ]);
    print(lines.slice(1));
  }
  const status = concludeWith(input, analysis);
  return isAbsent ? EXIT.failed : status;
}

/** The uses spelled as `reference`, leaving out those that repeat an earlier one's lookup. */
function distinctUses({ source }: Input, { uses }: Analysis, reference: string): number[] {
  const firsts = new Map<string, number>();
  uses.forEach((use, index) => {
    const spellings = [use.spelling, source.text.slice(use.range.from, use.range.to)];
    const kind = `${use.table} ${use.op} ${use.status} ${use.tracked}`;
    if (spellings.includes(reference) && !firsts.has(kind)) firsts.set(kind, index);
  });
  return [...firsts.values()];
}

/** Lays out the engine's explanations. The first line of each section is its title. */
class Narrator {
  constructor(
    private readonly listing: Listing,
    private readonly analysis: Analysis,
  ) {}

  symbol({ symbol, visibility, liveness, reach, uses }: SymbolExplanation): string[] {
    const list = (title: string, items: string[]): string[] =>
      items.length > 0
        ? [`  ${title}:`, ...items.map((item) => `    ${item}`)]
        : [`  ${title}: none`];
    return [
      this.#symbolName(symbol),
      `  Visibility: ${visibility}`,
      `  Liveness: ${liveness.summary}`,
      ...liveness.chain.map(({ range, summary }) => `    ${this.#place(range)}: ${summary}`),
      ...list(
        "Spellings",
        reach.map(
          ({ table, spelling, allowed }) =>
            `${spelling} from ${this.#tableName(table)}${allowed ? "" : ", through a private symbol"}`,
        ),
      ),
      ...list(
        "Uses",
        uses.map((use) => this.#useName(use)),
      ),
    ];
  }

  lookup(lookup: Lookup): string[] {
    const { reference, use, status, cause, checkedBy } = lookup;
    return [
      `Lookup of ${use === null ? `${reference} from the root` : this.#useName(use)}`,
      `  ${lookup.start}`,
      ...lookup.steps.map(({ summary }, index) => `  ${index + 1}. ${summary}`),
      `  Result: ${status}${cause ? ` (${cause})` : ""}. ${lookup.summary}`,
      ...(use === null ? [] : [`  Checked by: ${checkedBy ?? "no verifier"}`]),
      ...lookup.candidates.map((symbol) => `  Candidate: ${this.#symbolName(symbol)}`),
      ...lookup.fixes.map(({ title }) => `  Fix: ${title}`),
    ];
  }

  #place({ from }: Range): string {
    return `${this.listing.name}:${this.listing.lineAt(from)}`;
  }

  #symbolName(index: number): string {
    const symbol = this.analysis.symbols[index];
    return symbol ? `${symbol.spelling}, ${symbol.op} at ${this.#place(symbol.range)}` : "";
  }

  #tableName(index: number): string {
    const table = this.analysis.tables[index];
    const symbol = this.analysis.symbols[table?.symbol ?? -1];
    if (symbol) return symbol.spelling;
    return table && table.parent !== null
      ? `${table.op} at ${this.#place(table.range)}`
      : "the root";
  }

  #useName(index: number): string {
    const use = this.analysis.uses[index];
    return use ? `${use.spelling} in ${use.op} at ${this.#place(use.range)}` : "";
  }
}
