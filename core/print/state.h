// What the parts of the op printer share. Dialects use op_printer.h instead.
#ifndef SYMSCOPE_PRINT_STATE_H
#define SYMSCOPE_PRINT_STATE_H

#include "print/op_printer.h"
#include "print/print.h"

typedef struct {
  const Name *name; // NULL if it has a number.
  uint32_t number;
  uint32_t leader; // Of a result: the index of the first of its group, which bears the name.
  bool is_set;
} ValueName;

typedef struct {
  ValueName *arguments;
  const Block **predecessors; // In order, one for each edge.
  uint32_t predecessor_count;
} BlockName;

// The names of all that `root` holds.
typedef struct {
  const Op *root;
  ValueName **results; // By Op.index less the root's.
  BlockName *blocks;   // By Block.number.
  ValueName *values;
  const Block **edges;
} Naming;

typedef struct OpPrinter {
  Printer printer; // First, so that the Printer that a hook is given leads here.
  Document *doc;
  PrintOptions options;
  Naming naming;
  uint32_t indent;
  const Name *default_dialect; // NULL for none.
  const Op *current;
  Refusal refusal;
  struct AliasTable *aliases; // NULL if none are used.
  bool is_finding_aliases;    // The first pass, whose text is thrown away.
  VEC(uint32_t) distinct_ids; // By Attr.id: the number that it is printed with, from 1.
  uint32_t distinct_count;
  VEC(const Name *) resource_keys; // As they are printed, with repeats.
} OpPrinter;

static inline OpPrinter *op_printer(Printer *p) { return (OpPrinter *)p; }

// names.c

// In generic form, no name is used twice and hooks have no say.
Naming name_all(Document *doc, const Op *root, bool generic);
void release_naming(Document *doc, Naming *naming);
// Appends a name that is not empty, with what an identifier may not hold spelled otherwise.
void add_legal_name(Text *out, Str name, bool allows_dot);
// `%a:2, %b = `, or nothing.
void put_result_names(Printer *p, const Op *op);
// The comment after a block's label.
void put_predecessors(Printer *p, const Block *block);

// op.c

// Why the op cannot be printed in any form, or NULL.
const char *obstacle_in(const Op *op);
// From its results to its end, without indentation or line end.
void put_op(Printer *p, const Op *op);

// declared.c and directive.c

// What follows the name of an op that has an assemblyFormat.
void put_declared_format(Printer *p, const Op *op);
// See ods/format.h for slots.
ValueList values_in_slot(const Op *op, uint32_t slot);

// defaults.c

typedef struct {
  const OpAttr *items;
  uint32_t count;
} AttributeList;

// NULL if it has none, or one that cannot be read.
const Attr *default_of(Document *doc, const Field *field);
// For an op that cannot be printed without knowing such a one.
void refuse_default(Printer *p, const Op *op);
// The attribute, or else the default that MLIR stores for it, or else NULL.
const Attr *stored_attribute(Printer *p, const Op *op, const Field *field);
// The op's attributes and the defaults of those that it lacks, by name.
AttributeList stored_attributes(Printer *p, const Op *op);

// aliases.c

void find_aliases(Printer *p, const Op *root);
void put_alias_definitions(Printer *p);
bool substitute_type(Printer *p, const Type *type);
bool substitute_attribute(Printer *p, const Attr *attr);

// resources.c

// The `{-# ... #-}` section, if there is anything to put in it.
void put_resources(Printer *p, const Chunk *chunk);

// A vector that is indexed by ids: makes room for `index`, with zeros.
#define VEC_COVER(arena, vec, index) \
  while ((vec).count <= (index)) VEC_PUSH(arena, vec, 0)

#endif
