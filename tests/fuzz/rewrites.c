// The rewrites and the explanations.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static QueryWriter *const writers[] = {
      write_symbol_explanation,
      write_use_explanation,
      write_call_graph,
      write_completions,
      write_op_description,
      write_marker_update,
      write_dce,
      write_privatize,
      write_rename,
      write_set_visibility,
      write_reduce,
  };
  static const char *const keys[] = {"0", "1", "2", "3", "@a", "@a::@b"};
  static const char *const texts[] = {"private", "nested", "public", "two words"};
  Str input = input_of(data, size);
  uint32_t seed = seed_of(input);
  symscope_options options = {0};
  options.syntax = pick(&seed, 4) ? SYMSCOPE_SYNTAX_AUTO : SYMSCOPE_SYNTAX_TOLERANT;
  options.visibility = pick(&seed, 2);
  options.split_input_file = pick(&seed, 2);
  for (uint32_t i = 0; i < COUNT_OF(writers); i++) {
    // reduce checks its input many times over.
    if (writers[i] == write_reduce && pick(&seed, 16) != 0) continue;
    Query query = {.key = str_of(keys[pick(&seed, COUNT_OF(keys))])};
    query.anchor = str_of(pick(&seed, 4) ? "" : keys[pick(&seed, COUNT_OF(keys))]);
    query.text = str_of(texts[pick(&seed, COUNT_OF(texts))]);
    query.at = pick(&seed, input.length + 1);
    Document *doc = open_in_context(input, options);
    require(run_query(doc, writers[i], &query).text, "a small input fits in memory");
    document_close(doc);
  }
  return 0;
}
