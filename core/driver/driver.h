// Takes a source text through parsing, verification and the review of its symbols.
#ifndef SYMSCOPE_DRIVER_DRIVER_H
#define SYMSCOPE_DRIVER_DRIVER_H

#include "ir/document.h"

enum { NO_TRACE = -2, WHOLE_TRACE = -1 };

// Checks a copy of `source`. NULL if memory runs out.
Document *document_open(Str source, const symscope_options *options);
// The same for one dump of a pass log, without its header.
Document *document_open_chunk(Str source, ChunkKind kind, const symscope_options *options);
// Like document_open without the copy. `source` is followed by TEXT_PADDING zero bytes, must
// outlive the document, and is written to and restored. With NULL, only `length` is judged.
// `trace_at` is NO_TRACE, WHOLE_TRACE or the offset, in the options' units, of the op to trace.
Document *document_open_in_place(char *source, size_t length, const symscope_options *options,
                                 int64_t trace_at);
void document_close(Document *doc);

static inline bool document_ok(const Document *doc) {
  return doc->diagnostics.counts[SEVERITY_ERROR] == 0;
}

#endif
