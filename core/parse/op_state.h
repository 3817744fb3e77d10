// What the parts of the op parser share. Dialects use op_syntax.h instead.
#ifndef SYMSCOPE_PARSE_OP_STATE_H
#define SYMSCOPE_PARSE_OP_STATE_H

#include "parse/op_syntax.h"

// A loosely read op has as many results as it names, so a mistyped count must not fill memory.
enum { MOST_GUESSED_RESULTS = 1 << 12 };

// Where the parts of the op being read begin on OpParser's stacks.
typedef struct {
  uint32_t operands, results, attributes, regions, successors;
} PartCounts;

typedef struct OpState {
  Op *op;
  PartCounts base;
  uint32_t first_use;    // In Document.uses.
  uint32_t first_symbol; // In Document.symbols.
  Use *last_use, *last_hidden;
  uint32_t read_up_to; // The end of its name or of its last region: where recovery starts.
  uint32_t labelled_regions, labelled_successors; // See OpParser.region_labels.
  uint32_t dictionary_at;
  DictionaryPlace dictionary;
  uint32_t arranged_attributes; // How many it had when they were known to be arranged, or 0.
  bool name_is_guessed, are_successors_moved, is_repeated;
  bool is_format_like; // Its dictionary was checked as an assemblyFormat checks one.
} OpState;

// `%name` or `%name:count`, before an op's `=`.
typedef struct {
  Name *name;
  uint32_t count, at;
} ResultName;

// What gives a short op name, such as `return`, its dialect.
typedef struct {
  const Name *default_dialect; // NULL for none.
  // The op that the text is directly in, if its default dialect is not known.
  const OpInfo *foreign_parent;
} NameContext;

typedef VEC(uint8_t) Labels;

typedef struct OpParser {
  VEC(Value *) operands;
  VEC(const Type *) results;
  VEC(OpAttr) attributes;
  VEC(Region *) regions;
  VEC(Block *) successors;
  Labels region_labels, successor_labels; // In a declared format, the field of each of those.
  VEC(ResultName) result_names;
  // How each of `operands` and `successors` was written.
  VEC(Operand) written_operands;
  VEC(uint32_t) written_successors;
  struct Repeats *repeats;

  Chunk *chunk;
  const Type *unknown_type;
  Name *sym_name, *sym_visibility, *function_type;
  NameContext names;
  Range plain_list; // The last list of `%` names that the loose reader found no `=` after.
  uint32_t region_depth;
  uint32_t isolated;              // The index of the innermost isolated op around the text, or 0.
  uint32_t last_downstream_chunk; // The last with an op of an unknown dialect in custom form.
  OpState *label_owner;           // While a block's label is read: the op that has the block.
  const Op *guessed_table;        // The innermost loosely read op, if it looks like a table.
  NameTable guessed_names; // Each binding is the last block with a guessed symbol of that name.
  Diagnostic *last_error;
  uint32_t reported_strays; // A bit for each kind of Stray.
  uint32_t open_regions;    // Those that the chunk's end has met.
  uint32_t stray_brace;     // Just past the first `}` that closes nothing, or 0.
  bool looks_pasted;        // The loose reader has passed something that is rarely IR.
  Range suspect;            // Holds all of the chunk's mistakes, and all that was skimmed.
  char *blanked;            // The source without its pasted text; see pasted.h.
  bool shares_batch;        // MLIR prints the next error together with the last.
} OpParser;

static inline void note_suspect(Parser *p, uint32_t at) {
  Range *suspect = &p->ops->suspect;
  if (at < suspect->from) suspect->from = at;
  if (at > suspect->to) suspect->to = at;
}

// op_builder.c

void begin_op(Parser *p, OpState *state, Op *op);
// Moves the op's parts from the stacks into it.
void finish_op(Parser *p);
// Sorts them, keeps one of each name, and marks those that are inherent. Gives how many are left.
uint32_t arrange_attributes(const OpDef *def, OpAttr *items, uint32_t count);
void push_attribute(Parser *p, OpAttr attribute);
OpAttr *find_added_attribute(const Parser *p, const Name *name);
// The first name of a dictionary's entry that the op has twice, or NULL. Sorts its attributes.
const Name *find_repeated_attribute(Parser *p);
static inline uint32_t added_result_count(const Parser *p) {
  return p->ops->results.count - p->op->base.results;
}
static inline void note_dictionary(Parser *p, DictionaryPlace place, uint32_t at) {
  if (p->op->dictionary == DICTIONARY_PRESENT) return;
  p->op->dictionary = place;
  p->op->dictionary_at = at;
}

// op_syntax.c

void add_successor(Parser *p, uint32_t from, uint32_t to);
// Reads what follows an argument's type, and pushes it on `p->arguments`.
bool finish_argument(Parser *p, Argument argument, unsigned parts);
// An argument's location is checked, but no diagnostic shows it.
bool skip_trailing_location(Parser *p);

// operation.c

void parse_operation(Parser *p, Block *block);
// A dialect that appears in custom form is registered in the user's tool, so MLIR's rules for
// unregistered ops do not hold for its ops in generic form either.
void mark_downstream_ops(Parser *p, const Op *root);

// op_name.c

typedef enum { READ_EXACTLY, READ_LOOSELY, READ_FAILED } Reading;
// The op that the custom-form name stands for here, and how to read it. Reports an unknown one.
Reading resolve_custom_name(Parser *p, Name *written, const OpInfo **found);
// The generic form can be read whatever is reported about the name.
const OpInfo *resolve_generic_name(Parser *p, Name *written);
// Reports nothing. The answer's knowledge says whether there is such an op.
const OpInfo *lookup_custom_name(Parser *p, NameContext context, Name *written);
const OldNames *old_names_of(const Parser *p);

// generic.c

bool parse_generic_op(Parser *p);
// The first inherent attribute so far that breaks its constraint, as a message; else empty.
Str find_bad_inherent_attribute(Parser *p);
// What MLIR does with the dictionary of an op once its hand-written syntax has been read.
void settle_custom_attributes(Parser *p, const OpDef *def);

// region.c

// A region of a loosely read op, whose arguments are already in scope.
void parse_loose_region(Parser *p);

// uses.c

void start_uses(Parser *p);
// Forgets the references recorded for the current op, which has no regions yet.
void forget_uses(Parser *p);
// Says that MLIR does not see the current op's references inside `range`.
void hide_uses(Parser *p, Range range, Tracking reason);
// Tracks the references in types that turn out to be part of the op's attributes.
void settle_uses(Parser *p, Op *op);

#endif
