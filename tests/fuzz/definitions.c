// The ODS reader. The input is definitions, then `// IR`, then IR that uses them.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Str input = input_of(data, size);
  uint32_t split = str_find(input, 0, "// IR");
  if (split == NOT_FOUND) split = input.length;
  check_all_orders(str_slice(input, split, input.length),
                   (symscope_options){.definitions = input.text, .definitions_length = split});
  return 0;
}
