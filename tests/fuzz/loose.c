// The loose reader, the old spelling, tolerance, lit-style files and the trace.
#include "fuzz.h"

static void trace(Str input, const symscope_options *options, int64_t at) {
  char *source = calloc(input.length + TEXT_PADDING, 1);
  if (!source) return;
  memcpy(source, input.text, input.length);
  Document *doc = document_open_in_place(source, input.length, options, at);
  require(doc != NULL, "a small input fits in memory");
  require(memcmp(source, input.text, input.length) == 0, "the source is restored");
  run_query(doc, write_trace, NULL);
  document_close(doc);
  free(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Str input = input_of(data, size);
  uint32_t seed = seed_of(input);
  symscope_options options = {.utf16_offsets = true, .context = shared_context()};
  options.syntax = pick(&seed, SYMSCOPE_SYNTAX_TOLERANT + 1);
  options.visibility = pick(&seed, 2);
  options.split_input_file = pick(&seed, 2);
  trace(input, &options, pick(&seed, 2) ? WHOLE_TRACE : (int64_t)pick(&seed, input.length + 1));
  options.verify_diagnostics = pick(&seed, 2);
  document_close(open_checked(input, &options));
  return 0;
}
