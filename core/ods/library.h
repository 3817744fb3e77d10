// What one set of definitions, the built-in or a user's, says about each name.
#ifndef SYMSCOPE_ODS_LIBRARY_H
#define SYMSCOPE_ODS_LIBRARY_H

#include "ods/records.h"
#include "ods/registry.h"

typedef struct DialectEntry {
  DialectOrigin origin;
  bool allows_unknown_ops;
  DialectParser type_parser, attribute_parser;
  bool is_loaded; // Its files have been read.
  Str facts;      // Its section of a facts file.
} DialectEntry;

typedef enum { ENTRY_OP, ENTRY_TYPE, ENTRY_ATTRIBUTE, ENTRY_KIND_COUNT } EntryKind;

typedef struct {
  Declaration *declaration;
  bool is_built;
  union { // NULL if the definition has an error.
    const OpDef *op;
    const struct ValueDef *value;
  };
} Entry;

void library_start_builtin(Ods *ods);
// Compiles all the ops in `text`, and notes what is wrong with it in `ods->reports`.
void load_user_definitions(Ods *ods, Str text);

// These compile what they find, on first use, and answer NULL if there is none.
// `caller` is as for ods_begin.
const DialectEntry *library_dialect(Ods *ods, Arena *caller, Str name);
const Entry *library_entry(Ods *ods, Arena *caller, EntryKind kind, Str name);
// The name of a built-in op that is one letter off `name`; empty if there is none.
Str library_near_op(Ods *ods, Arena *caller, Str name);
// MLIR 22's dialects, in order, separated by commas.
Str library_dialect_list(Ods *ods, Arena *out);

// For the loaders.
// The traits and fields that extra.td adds to a generated op; unset if there are none.
const Item *find_extension(Ods *ods, Str op);
DialectEntry *add_dialect(Ods *ods, Str name);
Entry *add_entry(Ods *ods, EntryKind kind, Str name, Declaration *declaration);
// Notes what an imported Dialect record says of its parsers.
void take_parsers(Ods *ods, DialectEntry *dialect, const Item *record, EntryKind kind);
// Which kind of entry `record` defines, and under what name. False if it defines none.
bool name_record(Ods *ods, const Item *record, EntryKind *kind, Str *name);

// hooks.c. All the hooks of that name as one, or NULL.
const Hook *library_hook(Ods *ods, Arena *caller, Str name);
// A built-in op's own hook, filled in from those of its classes. The user's ops have an empty one.
const Hook *hook_of_op(Ods *ods, Str name, const Ancestor *classes);

#endif
