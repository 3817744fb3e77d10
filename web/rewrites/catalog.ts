// The rewrites of the menu.

export const REWRITES = {
  dce: {
    title: "Remove dead symbols",
    hint: "symbol-dce, on the DCE anchor",
    done: "Dead symbols removed",
  },
  privatize: {
    title: "Make symbols private",
    hint: "symbol-privatize, on the DCE anchor",
    done: "Symbols made private",
  },
  format: {
    title: "Format",
    hint: "As mlir-opt prints it; comments go",
    done: "Formatted",
  },
  reduce: {
    title: "Reduce to a minimal repro",
    hint: "Keeps the first error and its cause",
    done: "Reduced",
  },
  updateMarkers: {
    title: "Update expected-* markers",
    hint: "For --verify-diagnostics",
    done: "Markers updated",
  },
};

export type RewriteName = keyof typeof REWRITES;
