// What the parts of the verifier language's interpreter share.
#ifndef SYMSCOPE_VERIFY_PROGRAM_H
#define SYMSCOPE_VERIFY_PROGRAM_H

#include "ods/program.h"
#include "verify/verifier.h"

typedef enum {
  DATUM_NULL,
  DATUM_NUMBER, // Also a truth value.
  DATUM_RESULT, // A LogicalResult: `number` is 1 for success.
  DATUM_ERROR,  // What emitOpError() returns: a failure that `<<` adds text to.
  DATUM_STRING,
  DATUM_ATTRIBUTE,
  DATUM_TYPE,
  DATUM_VALUE,
  DATUM_OP,
  DATUM_REGION,
  DATUM_BLOCK,
  DATUM_LIST,
} DatumKind;

// What an expression evaluates to.
typedef struct {
  uint8_t kind;      // DatumKind
  uint8_t item_kind; // Of a list, whose items are pointers, or int64_t for numbers.
  bool takes_types;  // The list's items are values, and stand for their types.
  uint32_t count;    // Of a list's items, or of a string's bytes.
  union {
    int64_t number;
    const void *pointer;
    const Attr *attr;
    const Type *type;
    const Value *value;
    const Op *op;
    const Region *region;
    const Block *block;
  };
} Datum;

typedef enum {
  FLOW_ON,
  FLOW_BREAK,
  FLOW_CONTINUE,
  FLOW_RETURN,
  FLOW_UNSURE,   // It needs what was not read exactly, so the step passes.
  FLOW_CRASH,    // `assumption` does not hold.
  FLOW_REPORTED, // An error has been reported.
} Flow;

typedef struct {
  Verifier *v;
  Flow flow;
  uint32_t budget, depth;
  bool is_exhausted;
  const Op *self;
  Datum *variables;
  Datum returned;
  Str assumption;
  // The last error that was begun.
  const Op *error_op;
  bool error_is_bare;
  Text error;
} Run;

static inline Datum number_datum(int64_t number) { return (Datum){DATUM_NUMBER, .number = number}; }
static inline Datum pointer_datum(DatumKind kind, const void *pointer) {
  return (Datum){pointer ? (uint8_t)kind : DATUM_NULL, .pointer = pointer};
}
static inline Datum string_datum(Str text) {
  return (Datum){DATUM_STRING, .count = text.length, .pointer = text.text};
}
static inline Datum list_datum(DatumKind item_kind, const void *items, uint32_t count) {
  return (Datum){DATUM_LIST, (uint8_t)item_kind, .count = count, .pointer = items};
}
static inline Str datum_text(Datum string) { return (Str){string.pointer, string.count}; }

// Each ends the run, unless it has ended already, and returns null.
Datum run_stop(Run *run, Flow flow);
// `claim` completes "it assumes that `<node>`".
Datum run_crash(Run *run, const Node *node, const char *claim);
// False, with the run ended, once its budget is spent.
bool run_spend(Run *run, uint32_t cost);

// program_data.c

bool is_true(Datum datum);
// The number, string or type that an attribute holds; anything else is itself.
Datum unwrap(Datum datum);
// The items of a list, an array attribute, a region or a block. `node` is how it is written.
Datum list_of(Run *run, const Node *node, Datum datum);
Datum list_item(Run *run, const Node *node, Datum list, int64_t index);
Datum known_type(Run *run, const Type *type);
bool data_are_equal(Run *run, Datum a, Datum b);
void append_to_error(Run *run, Datum datum);

// program_calls.c

Datum read_field(Run *run, const Op *op, const Field *field, bool is_raw);
// `arguments` ends with a null datum.
Datum call_builtin(Run *run, const Node *call, const Datum *arguments);

#endif
