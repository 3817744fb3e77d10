// Finds the IR in what --mlir-print-ir-after-all and its like print: headers, each with one op
// below it, among messages and whatever else the tool had to say.
#ifndef SYMSCOPE_LIT_DUMPS_H
#define SYMSCOPE_LIT_DUMPS_H

#include "ir/document.h"

// `// -----// IR Dump After CSE Failed (cse) ('func.func' operation: @f) //----- //`
typedef struct {
  Range line; // Without its line end.
  Str name;   // `CSE`
  Str flag;   // `cse`; the name, if the pass has no flag.
  Str op;     // With --mlir-print-ir-module-scope, what the pass ran on; else empty.
  Str symbol; // That op's name, without `@` and never quoted.
  bool is_before, has_failed;
} DumpHeader;

// The first header on a line that starts at or after `from`. False if there is none.
bool find_dump_header(Str text, uint32_t from, DumpHeader *header);

typedef struct {
  DumpHeader header;
  bool has_header; // Else it is the tool's input or output, at one end of the log.
  Range range;     // From the header's line end to the end of the IR.
  ChunkKind kind;
  bool is_top_level; // It is laid out as MLIR prints only an op that is in no other.
  bool may_be_inner; // It is laid out as MLIR prints any op with --mlir-print-local-scope.
} Dump;

typedef VEC(Dump) Dumps;

// Empty if the text has no header.
Dumps find_dumps(Arena *arena, Str text);
// Whether it is a log, as opposed to a file of IR in which a header was left as a comment.
bool is_pass_log(Str text);

#endif
