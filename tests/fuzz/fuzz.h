// What the libFuzzer targets share.
#ifndef SYMSCOPE_TESTS_FUZZ_H
#define SYMSCOPE_TESTS_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "driver/driver.h"
#include "report/queries.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition, const char *property) {
  if (condition) return;
  (void)fprintf(stderr, "broken property: %s\n", property);
  abort();
}

static inline Str input_of(const uint8_t *data, size_t size) {
  return (Str){(const char *)data, (uint32_t)size};
}

// Options and offsets are derived from the input, so that a finding is a plain .mlir file.
static inline uint32_t seed_of(Str input) {
  uint32_t seed = 1;
  for (uint32_t i = 0; i < input.length; i++) seed = hash_mix(seed, (uint8_t)input.text[i]);
  return seed;
}

static inline uint32_t pick(uint32_t *seed, uint32_t bound) {
  *seed = hash_mix(*seed, bound);
  return (*seed >> 8) % bound;
}

static inline void require_inside(const Document *doc, const Diagnostic *diagnostic, Range range) {
  size_t length = diagnostic->in_definitions ? doc->options.definitions_length : doc->source.length;
  require(range.from <= range.to && range.to <= length, "a range lies inside its text");
}

// One context serves a whole run, as it does a program that uses the library.
static inline symscope_context *shared_context(void) {
  static symscope_context *context;
  if (!context) context = symscope_context_new();
  return context;
}

static inline Document *open_in_context(Str source, symscope_options options) {
  options.context = shared_context();
  Document *doc = document_open(source, &options);
  require(doc != NULL, "a small input fits in memory");
  return doc;
}

// Opens the source and writes its report and its analysis.
static inline Document *open_checked(Str source, const symscope_options *options) {
  Document *doc = open_in_context(source, *options);
  for (uint32_t i = 0; i < doc->diagnostics.kept.count; i++) {
    const Diagnostic *diagnostic = doc->diagnostics.kept.items[i];
    require_inside(doc, diagnostic, diagnostic->site.range);
    for (const Note *note = diagnostic->notes; note; note = note->next) {
      require_inside(doc, diagnostic, note->site.range);
    }
  }
  run_query(doc, write_report, NULL);
  pack_analysis(doc, &(Query){.at = NOT_FOUND});
  return doc;
}

// Requires that the three orders accept the same input.
static inline void check_all_orders(Str source, symscope_options options) {
  bool verdict = false;
  for (unsigned order = 0; order <= SYMSCOPE_ORDER_OP_FIRST; order++) {
    options.order = order;
    Document *doc = open_checked(source, &options);
    require(order == 0 || document_ok(doc) == verdict, "all orders give one verdict");
    verdict = document_ok(doc);
    document_close(doc);
  }
}

#endif
