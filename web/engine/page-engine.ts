import type {
  Analysis,
  AnchoredOptions,
  Engine,
  Options,
  Report,
} from "../../wasm/src/api/index.js";

export interface PageEngine extends Engine {
  check(source: string, options?: Options): Report & { wantsSplit: boolean };
  /** An anchor comes and goes as one types. While it names no table, the root takes its place. */
  analyze(source: string, options?: AnchoredOptions): Analysis & { anchorMissing?: true };
}

export function forPage(engine: Engine): PageEngine {
  return {
    ...engine,
    check: (source, options) => ({
      ...engine.check(source, options),
      wantsSplit: engine.wantsSplit(source),
    }),
    analyze(source, options) {
      try {
        return engine.analyze(source, options);
      } catch (error) {
        if (!(error instanceof RangeError) || options?.anchor === undefined) throw error;
        return {
          ...engine.analyze(source, { ...options, anchor: undefined }),
          anchorMissing: true,
        };
      }
    },
  };
}
