// One source text and everything that is derived from it.
#ifndef SYMSCOPE_IR_DOCUMENT_H
#define SYMSCOPE_IR_DOCUMENT_H

#include "ir/diagnostic.h"
#include "ir/symbol.h"
#include "support/lines.h"
#include "symscope.h"

enum { SOURCE_LIMIT = 128 << 20, NESTING_LIMIT = 512 };

// An entry of the `{-# ... #-}` section.
typedef struct {
  bool is_external;
  const Name *group, *key;
  Str written;        // Its value: a blob in quotes, `true` or `false`, or a string.
  const Name *string; // Set for the last.
} Resource;

typedef enum {
  CHUNK_PLAIN,
  CHUNK_DUMP,       // Of a pass log. If it is one op and no module, it is a fragment.
  CHUNK_INNER_DUMP, // A fragment even if it is a module.
} ChunkKind;

// A part of the source that is parsed and verified by itself.
typedef struct {
  Range range;
  ChunkKind kind;
  Op *root;
  const Diagnostic *parse_error; // The first; it hides all that the verifier finds.
  const OpInfo *unchecked;       // The first op on which MLIR runs checks that are lacking here.
  bool is_invalid;
  bool is_unbalanced; // A brace is missing, so it is not verified.
  bool is_complete;   // It was read to its end, and no `...` stands for a part of it.
  VEC(Resource) resources;
} Chunk;

struct Document {
  Arena arena;
  symscope_options options; // Its context is always set.
  bool owns_context;
  Str source; // Followed by TEXT_PADDING zero bytes.
  Lines lines;
  bool is_legacy;        // Read in the 2019-2021 spelling.
  Range legacy_spelling; // The first op name that only the old spelling has; else empty.
  bool has_pasted_text;  // See core/parse/pasted.h. Once that is found, the document is read again.
  bool is_modern;        // It has such a name, but `func.func` too.

  NameTable names;
  VEC(Name *) numbered[4];   // `%7`, `%arg7`, `^bb7` and `#loc7`, which are not in `names`.
  Name *literals[64];        // Recent answers of intern_recent.
  struct Interner *interner; // Of types and attributes.
  uint8_t holds;             // HOLDS_* of all its types and attributes together.
  struct Registry *registry; // Of ops and dialects.

  VEC(Chunk) chunks;
  Chunk *current_chunk; // While it is parsed and verified.
  // By Op.index. A chunk's ops are root->index to root->last_inside; an op between two chunks
  // is a wrapping module that was not needed.
  VEC(Op *) ops;
  // The ops with an operand that the parser cannot vouch for: see `is_in_plain_reach`. They stand
  // in the order in which they end, and the verifier clears each once its operands have passed.
  VEC(Op *) doubtful;
  VEC(uint32_t) doubtful_ends;
  VEC(Symbol *) symbols; // In source order.
  VEC(Use *) uses;       // In the order in which the parser met them.
  bool are_uses_cut;     // Aliases gave too many, so some are missing.
  uint32_t op_count, loose_count;
  VEC(OpInfo *) unchecked;

  NameTable claims;          // What dialects' checks have seen so far; see first_claim.
  NameTable map_strides;     // What core/verify/layout.c has worked out so far.
  VEC(uint8_t) affine_roles; // By Op.index: whether its results are affine dimensions or symbols.
  struct SymbolIndex *index; // What core/symbols has worked out so far.
  // Silently runs the step that checked a use once more, so that a fix can be tried out.
  bool (*recheck)(Document *doc, const Use *use);
  Diagnostics diagnostics;
  Diagnostics produced; // With verify_diagnostics: all that were matched against the markers.
  struct Trace *trace;  // NULL unless one was asked for.
};

Name *intern(Document *doc, Str str);
// The document's own Name for one of a definition.
static inline Name *intern_kept(Document *doc, const Name *name) {
  return names_intern_in_place(&doc->arena, &doc->names, name->str.text, name->str.length);
}
// For literals and other text that comes again from the same address.
Name *intern_recent(Document *doc, const char *text, uint32_t length);
static INLINE Name *intern_text(Document *doc, const char *text) {
  return intern_recent(doc, text, (uint32_t)strlen(text));
}
static inline Str source_text(const Document *doc, Range range) {
  return str_slice(doc->source, range.from, range.to);
}
// The name of a value, a block or an alias must be interned by this alone.
Name *intern_between(Document *doc, uint32_t from, uint32_t to);
static INLINE Name *intern_source(Document *doc, Range range) {
  return intern_between(doc, range.from, range.to);
}

// The last chunk that starts at or before `offset`.
const Chunk *document_chunk_at(const Document *doc, uint32_t offset);
// Counts it among the ops that were not checked in full, once.
void note_unchecked(Document *doc, Op *op);
// What first claimed `key` within `owner`, an op's index or a chunk's number. If nothing has,
// `claimant` does; it may be NULL.
const void *first_claim(Document *doc, uint32_t owner, Str key, const void *claimant);

// The innermost written op whose text holds `offset` or ends there, or NULL.
Op *document_op_at(const Document *doc, uint32_t offset);

// Between byte offsets and the units that the options ask for.
uint32_t offset_out(Document *doc, uint32_t offset);
uint32_t offset_in(Document *doc, uint32_t offset);

// Sets up `doc->interner`.
void interner_start(Document *doc);

#endif
