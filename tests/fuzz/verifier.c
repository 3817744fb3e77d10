// The exact parser and the verifier, in all three orders, and with and without repeats.
#include "fuzz.h"
#include "parse/repeats.h"

// Blanks ahead of a short text have its ops read as repeats, and must change nothing else.
static void check_repeats(Str source, symscope_options options) {
  static char padded[2 * SHORTEST_TO_REPEAT];
  if (source.length >= SHORTEST_TO_REPEAT - 1) return;
  memset(padded, ' ', SHORTEST_TO_REPEAT);
  padded[SHORTEST_TO_REPEAT - 1] = '\n';
  memcpy(padded + SHORTEST_TO_REPEAT, source.text, source.length);
  Document *plain =
      open_in_context((Str){padded + SHORTEST_TO_REPEAT - 1, source.length + 1}, options);
  Document *repeated = open_in_context((Str){padded, SHORTEST_TO_REPEAT + source.length}, options);
  require(plain->diagnostics.kept.count == repeated->diagnostics.kept.count &&
              plain->uses.count == repeated->uses.count &&
              plain->symbols.count == repeated->symbols.count,
          "repeats give as many diagnostics, uses and symbols");
  for (uint32_t i = 0; i < plain->diagnostics.kept.count; i++) {
    require(str_equal(plain->diagnostics.kept.items[i]->message,
                      repeated->diagnostics.kept.items[i]->message),
            "repeats give the same diagnostics");
  }
  document_close(plain);
  document_close(repeated);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  symscope_options options = {.syntax = SYMSCOPE_SYNTAX_CURRENT,
                              .unknown_ops = SYMSCOPE_UNKNOWN_OPS_GENERIC};
  check_all_orders(input_of(data, size), options);
  check_repeats(input_of(data, size), options);
  return 0;
}
