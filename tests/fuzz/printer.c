// The printer, in both forms and after passes.
#include "fuzz.h"
#include "print/print.h"

// With the zero byte that ends its last word.
#define PASSES(words) \
  { words, sizeof(words) }

// Empty if the document has an error, or cannot be printed.
static Str print_generic(Document *doc) {
  Text out = {.arena = &doc->arena};
  if (document_ok(doc) && !doc->is_legacy)
    print_chunk(doc, &doc->chunks.items[0], (PrintOptions){.generic = true}, &out);
  return text_str(&out);
}

// MLIR itself cannot read back what it prints for `@""`, for the type of a graph, or for the least
// integer in an affine map.
static void require_readable(Str printed, symscope_options options) {
  if (!printed.length || str_find(printed, 0, "@<<INVALID") != NOT_FOUND ||
      str_find(printed, 0, "spirv.ARM.Graph") != NOT_FOUND ||
      str_find(printed, 0, "-9223372036854775808") != NOT_FOUND)
    return;
  Document *again = open_in_context(printed, options);
  require(print_generic(again).length, "the generic form of valid IR is valid");
  document_close(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const switches[] = {"", "spans", "localScope", "generic spans"};
  static const Str pipelines[] = {
      {"", 0},
      PASSES("=symbol-dce"),
      PASSES("-main\0=symbol-privatize\0=symbol-dce"),
      PASSES("/builtin.module\0=symbol-privatize\0/any\0=symbol-dce"),
  };
  Str input = input_of(data, size);
  uint32_t seed = seed_of(input);
  symscope_options options = {0};
  Document *doc = open_in_context(input, options);
  require_readable(print_generic(doc), options);
  document_close(doc);

  options.split_input_file = pick(&seed, 2);
  doc = open_in_context(input, options);
  for (uint32_t i = 0; i < COUNT_OF(switches); i++) {
    Query query = {.key = str_of(switches[i]),
                   .text = pipelines[i ? pick(&seed, COUNT_OF(pipelines)) : 0]};
    require(run_query(doc, write_printed, &query).text, "a small input fits in memory");
  }
  document_close(doc);
  return 0;
}
