#pragma GCC visibility push(default)
#include "symscope.h"
#pragma GCC visibility pop

#include "dialects/catalog.h"
#include "driver/driver.h"
#include "ods/context.h"
#include "report/queries.h"

symscope_context *symscope_context_new(void) { return context_new(&builtin_catalog); }

void symscope_context_free(symscope_context *context) { context_free(context); }

symscope_document *symscope_open(const char *source, size_t length,
                                 const symscope_options *options) {
  // A caller that was built against an earlier header has fewer fields; so has one that gives
  // no size.
  symscope_options known = {0};
  if (options) {
    size_t size = options->size ? options->size : offsetof(symscope_options, context);
    memcpy(&known, options, size < sizeof known ? size : sizeof known);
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
