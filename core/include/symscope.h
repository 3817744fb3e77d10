// Symscope: a verifier and symbol engine for MLIR's textual IR.
//
// The library has no global state, does no I/O and never exits. A context and its documents may be
// used by one thread at a time. All that a function returns belongs to the document, until
// symscope_close.
#ifndef SYMSCOPE_H
#define SYMSCOPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  SYMSCOPE_ORDER_DECLARED,
  SYMSCOPE_ORDER_TRAITS_FIRST,
  SYMSCOPE_ORDER_OP_FIRST,
} symscope_order;

typedef enum { SYMSCOPE_VISIBILITY_WARN, SYMSCOPE_VISIBILITY_ENFORCE } symscope_visibility_rule;

typedef enum {
  SYMSCOPE_SYNTAX_AUTO,
  SYMSCOPE_SYNTAX_CURRENT,
  SYMSCOPE_SYNTAX_LEGACY,
  // As AUTO, but an op of MLIR's dialects that fails its own syntax or checks is only warned of.
  SYMSCOPE_SYNTAX_TOLERANT,
} symscope_syntax;

typedef enum {
  SYMSCOPE_UNKNOWN_OPS_READ,
  SYMSCOPE_UNKNOWN_OPS_GENERIC,
  SYMSCOPE_UNKNOWN_OPS_REJECT,
} symscope_unknown_ops;

// Keeps compiled op definitions from one document to the next.
typedef struct symscope_context symscope_context;

// Zeroed options are the defaults. Later versions only add fields at the end.
typedef struct {
  size_t size; // sizeof(symscope_options)
  symscope_order order;
  symscope_visibility_rule visibility;
  symscope_syntax syntax;
  symscope_unknown_ops unknown_ops;
  bool split_input_file;
  bool verify_diagnostics;
  bool utf16_offsets;      // Offsets count UTF-16 units and not bytes.
  const char *definitions; // Op definitions in the ODS subset, or NULL.
  size_t definitions_length;
  symscope_context *context; // With NULL, the document makes one for itself alone.
  bool strict;               // An op that is not checked in full is an error.
  bool ignore_dumps;         // A pass log's headers are comments, as they are to mlir-opt.
} symscope_options;

// Returns NULL only when memory runs out. Once a call has run out of memory, its context may refuse
// further documents.
symscope_context *symscope_context_new(void);
// Takes NULL too. Close its documents first.
void symscope_context_free(symscope_context *context);

typedef struct symscope_document symscope_document;

// Parses and verifies a copy of `source`. `options` may be NULL.
// Returns NULL only when memory runs out.
symscope_document *symscope_open(const char *source, size_t length,
                                 const symscope_options *options);
// Takes NULL too.
void symscope_close(symscope_document *document);

// Whether there are no errors.
bool symscope_ok(const symscope_document *document);

// The report as JSON, in the shape of the JavaScript API's `Report`. NULL when memory runs out.
const char *symscope_report(symscope_document *document);

#ifdef __cplusplus
}
#endif

#endif
