#pragma GCC visibility push(default)
#include "symscope.h"
#pragma GCC visibility pop

#include "driver/driver.h"
#include "report/queries.h"

symscope_document *symscope_open(const char *source, size_t length,
                                 const symscope_options *options) {
  // A caller that was built against an earlier header has fewer fields.
  symscope_options known = {0};
  if (options) {
    bool is_shorter = options->size && options->size < sizeof known;
    memcpy(&known, options, is_shorter ? options->size : sizeof known);
  }
  Str text = {source, length > SOURCE_LIMIT ? SOURCE_LIMIT + 1U : (uint32_t)length};
  return (symscope_document *)document_open(text, &known);
}

void symscope_close(symscope_document *document) { document_close((Document *)document); }

bool symscope_ok(const symscope_document *document) {
  return document_ok((const Document *)document);
}

const char *symscope_report(symscope_document *document) {
  return run_query((Document *)document, write_report, NULL).text;
}
