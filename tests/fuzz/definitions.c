// The ODS reader, and printing by what it compiles. The input is definitions, then `// IR`, then IR
// that uses them.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Str input = input_of(data, size);
  uint32_t split = str_find(input, 0, "// IR");
  if (split == NOT_FOUND) split = input.length;
  Str source = str_slice(input, split, input.length);
  symscope_options options = {.definitions = input.text, .definitions_length = split};
  check_all_orders(source, options);
  Document *doc = open_in_context(source, options);
  Query query = {.key = str_of(""), .text = str_of("")};
  require(run_query(doc, write_printed, &query).text, "a small input fits in memory");
  document_close(doc);
  return 0;
}
