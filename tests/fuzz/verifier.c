// The exact parser and the verifier, in all three orders.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  check_all_orders(input_of(data, size), (symscope_options){
                                             .syntax = SYMSCOPE_SYNTAX_CURRENT,
                                             .unknown_ops = SYMSCOPE_UNKNOWN_OPS_GENERIC,
                                         });
  return 0;
}
