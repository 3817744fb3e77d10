// Names the imports of exports.c to emcc, which refuses any that it does not know. It writes no
// glue here, so these bodies are never run: wasm/src/api/runtime.ts has the real ones.
mergeInto(LibraryManager.library, { try: () => {}, throw: () => {} });
