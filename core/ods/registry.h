// Finds what is known about an op or a dialect. Dialects load on first use.
#ifndef SYMSCOPE_ODS_REGISTRY_H
#define SYMSCOPE_ODS_REGISTRY_H

#include "ir/document.h"
#include "ods/hook.h"

typedef struct Registry {
  const Catalog *catalog;
  struct Ods *ods;    // The records read so far; core/ods's own.
  NameTable dialects; // Each name's binding is its Dialect.
} Registry;

void registry_start(Document *doc, const Catalog *catalog);

// Never NULL: an unknown name gets an entry that says so. Does not load the dialect's ops.
Dialect *registry_dialect(Document *doc, Str name);
// The dialect of an op, type or attribute name: what stands before its first dot.
Dialect *registry_dialect_of(Document *doc, Str name);
// Never NULL, likewise.
OpInfo *registry_op(Document *doc, Name *name);
// The known op of that dialect whose name is nearly `info`'s, or NULL.
const Name *registry_near_op(Document *doc, const OpInfo *info);
// MLIR 22's dialects, separated by commas.
Str registry_dialect_list(Document *doc);

const Hook *registry_hook(const Document *doc, Str name);
// Empty if there is no such built-in file.
Str registry_file(const Document *doc, Str name);

#endif
