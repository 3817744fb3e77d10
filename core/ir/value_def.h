// The definition of a dialect's type or attribute, compiled from a TypeDef or an AttrDef. It
// belongs to a context, so it points into no document.
#ifndef SYMSCOPE_IR_VALUE_DEF_H
#define SYMSCOPE_IR_VALUE_DEF_H

#include "ir/enum.h"
#include "ir/print.h"

enum { PARAMETER_LIMIT = 32 };

typedef struct Parser Parser;
typedef struct ValueDraft ValueDraft;

// C code for a value, a `custom<...>` directive or one parameter; see parse/value_syntax.h.
typedef bool ValueHook(Parser *p, ValueDraft *draft);
// `type` is an attribute's own, or NULL.
typedef void PrintValueHook(Printer *printer, const Attr *const *parameters, const Type *type);

// Checks the attribute that is the `layout` of `tensor`, which is not interned yet. Errors go `at`.
typedef bool EncodingHook(Parser *p, const Type *tensor, uint32_t at);

// How a parameter is written, and the attribute that holds it.
typedef enum {
  PARAMETER_UNKNOWN,    // Only C++ can read it.
  PARAMETER_INTEGER,    // ATTR_INTEGER, always an i64. `width` is the C++ type's, or 0 for any.
  PARAMETER_ENUM,       // ATTR_INTEGER
  PARAMETER_STRING,     // ATTR_STRING
  PARAMETER_TYPE,       // ATTR_TYPE
  PARAMETER_ATTRIBUTE,  // itself
  PARAMETER_ARRAY,      // ATTR_DENSE_ARRAY of `width` bits, written as `[1, 2]`
  PARAMETER_AFFINE_MAP, // ATTR_AFFINE_MAP, written without `affine_map<>`
} ParameterKind;

typedef struct {
  Str name;
  Str cpp_type; // For messages.
  ParameterKind kind;
  uint8_t width;
  bool is_unsigned;
  bool is_list;      // `a, b`: an ATTR_DENSE_ARRAY of integers, or else an ATTR_ARRAY.
  bool is_optional;  // It is NULL when it is left out or has its default value.
  bool is_nullable;  // A std::optional, which reads nothing if no value is next.
  bool names_cases;  // An enum whose error lists its cases under its C++ name.
  bool is_unchecked; // MLIR asks more of it than is known here.
  bool has_unknown_default;
  int64_t default_number;
  Str default_text; // Of a string; or an attribute or a type as it is printed.
  const Enum *enumeration;
  Str value_name;             // Of the TypeDef or AttrDef that it must be; it may be stripped.
  struct Constraint *storage; // Its C++ class, or NULL for any.
  struct Constraint *check;   // What the generated verifier asks of it, or NULL.
  ValueHook *parse;           // In place of what `kind` says.
  PrintValueHook *print;
} Parameter;

typedef enum {
  PIECE_END,
  PIECE_LITERAL,   // `text`
  PIECE_BLANK,     // Only printed: `text`.
  PIECE_PARAMETER, // The first of `indexes`.
  PIECE_LIST,      // `params`: `indexes`, with commas between them.
  PIECE_STRUCT,    // `indexes`, as `name = value` in any order.
  PIECE_CUSTOM,    // `parse` and `print`, with `indexes` as their parameters.
  PIECE_GROUP,     // Up to `target`, if one of the parameters in `own` is there.
  PIECE_JUMP,      // To `target`, over a group's else branch.
} PieceKind;

// A part of a value's assemblyFormat.
typedef struct {
  PieceKind kind;
  bool has_blank;   // One is printed before it.
  bool is_guard;    // The first in its group: if it is absent, what follows is at `target`.
  bool is_inverted; // A group whose anchor is in its else branch.
  uint32_t target;
  uint32_t qualified; // A bit for each of `indexes` that is printed in full.
  uint32_t own;       // A bit for each of the definition's parameters that it reads: not `ref()`.
  const char *text;
  const uint8_t *indexes;
  uint32_t count;
  ValueHook *parse;
  PrintValueHook *print;
} Piece;

struct ValueDef {
  Str name;        // "llvm.ptr"
  Str record_name; // "LLVMPointerType", for messages.
  bool is_type;
  bool is_readable; // Its syntax is known. If not, its values stay text.
  bool is_open;     // Written by hand, so it may have parameters and interfaces that it omits.
  bool has_alias;   // Its values are printed as aliases that are named after its mnemonic.
  uint8_t holds;    // HOLDS_* of all its values.

  const Parameter *parameters;
  uint32_t parameter_count;
  const Parameter *self_type; // An attribute's trailing `: type`, which is Attr.type; or NULL.
  Str interfaces;             // The C++ names of its interfaces and traits, space-separated.

  const Piece *format; // NULL if it has `parse`, or nothing follows its name.
  ValueHook *parse, *verify;
  PrintValueHook *print;
  EncodingHook *verify_encoding;
  void (*complete_type)(Document *doc, Type *type);
};

// Whether one of the piece's own parameters is there.
static inline bool piece_is_present(const Piece *piece, const Attr *const *parameters) {
  for (uint32_t rest = piece->own; rest; rest &= rest - 1) {
    if (parameters[__builtin_ctz(rest)]) return true;
  }
  return false;
}

// Whether a format may leave out its name.
static inline bool def_can_be_stripped(const ValueDef *def) { return def->format || def->parse; }
// The position of a parameter, or NOT_FOUND.
uint32_t def_parameter_index(const ValueDef *def, Str name);
// The enum of an attribute that has no other parameter, or NULL. Takes NULL.
const Enum *def_enum(const ValueDef *def);

#endif
