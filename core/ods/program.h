// Bodies in the verifier language: a small part of C++, typed at run time, and run with a budget.
#ifndef SYMSCOPE_ODS_PROGRAM_H
#define SYMSCOPE_ODS_PROGRAM_H

#include "ods/builder.h"

// Constant, name, least and most arguments. A method's receiver is its first argument.
// `getOperands`, `getNumOperands`, `getOperand` and `getOperandTypes` are LIST, COUNT, ITEM and
// TYPES of a Part.
#define BUILTINS(X) \
  X(SUCCESS, "success", 0, 1) \
  X(FAILURE, "failure", 0, 1) \
  X(SUCCEEDED, "succeeded", 1, 1) \
  X(FAILED, "failed", 1, 1) \
  X(ELEMENT_OR_SELF, "getElementTypeOrSelf", 1, 1) \
  X(LOOKUP, "lookupNearestSymbolFrom", 2, 2) \
  X(ISA, "isa", 1, 1) \
  X(CAST, "cast", 1, 1) \
  X(DYN_CAST, "dyn_cast", 1, 1) \
  X(ISA_IF_PRESENT, "isa_and_present", 1, 1) \
  X(DYN_CAST_IF_PRESENT, "dyn_cast_if_present", 1, 1) \
  /* Methods from here on. */ \
  X(PARENT_OF_TYPE, "getParentOfType", 1, 1) \
  X(ATTR_OF_TYPE, "getAttrOfType", 2, 2) \
  X(HAS_TRAIT, "hasTrait", 1, 1) \
  X(OP_ERROR, "emitOpError", 1, 2) \
  X(ERROR, "emitError", 1, 2) \
  X(OPERATION, "getOperation", 1, 1) \
  X(PARENT, "getParentOp", 1, 1) \
  X(ATTR, "getAttr", 2, 2) \
  X(HAS_ATTR, "hasAttr", 2, 2) \
  X(NAME, "getName", 1, 1) \
  X(FUNCTION_TYPE, "getFunctionType", 1, 1) \
  X(IS_PUBLIC, "isPublic", 1, 1) \
  X(IS_PRIVATE, "isPrivate", 1, 1) \
  X(IS_NESTED, "isNested", 1, 1) \
  X(IS_DECLARATION, "isDeclaration", 1, 1) \
  X(DEFINING_OP, "getDefiningOp", 1, 1) \
  X(TYPE, "getType", 1, 1) \
  X(VALUE, "getValue", 1, 1) \
  X(INT, "getInt", 1, 1) \
  X(ELEMENT_TYPE, "getElementType", 1, 1) \
  X(WIDTH, "getWidth", 1, 1) \
  X(RANK, "getRank", 1, 1) \
  X(SHAPE, "getShape", 1, 1) \
  X(HAS_RANK, "hasRank", 1, 1) \
  X(HAS_STATIC_SHAPE, "hasStaticShape", 1, 1) \
  X(IS_INTEGER, "isInteger", 1, 2) \
  X(SIZE, "size", 1, 1) \
  X(EMPTY, "empty", 1, 1) \
  X(FRONT, "front", 1, 1) \
  X(BACK, "back", 1, 1) \
  X(LIST, "get%ss", 1, 1) \
  X(COUNT, "getNum%ss", 1, 1) \
  X(ITEM, "get%s", 2, 2) \
  X(TYPES, "get%sTypes", 1, 1)

typedef enum {
#define X(constant, name, least, most) BUILTIN_##constant,
  BUILTINS(X)
#undef X
      BUILTIN_NONE
} Builtin;

typedef enum { PART_OPERAND, PART_RESULT, PART_REGION, PART_ARGUMENT, PART_INPUT, PART_COUNT } Part;

// The binary operators come first, in the order of binary_operators in program_expression.c.
typedef enum {
  NODE_OR,
  NODE_AND,
  NODE_EQUAL,
  NODE_UNEQUAL,
  NODE_LESS,
  NODE_GREATER,
  NODE_AT_MOST,
  NODE_AT_LEAST,
  NODE_APPEND, // `<<`
  NODE_ADD,
  NODE_SUBTRACT,
  NODE_MULTIPLY,
  NODE_DIVIDE,
  NODE_REMAINDER,
  NODE_INDEX,  // a[b]
  NODE_NOT,    // !a
  NODE_UNWRAP, // *a
  NODE_NULL,
  NODE_NUMBER, // `number`
  NODE_STRING, // `name`
  NODE_SELF,
  NODE_VARIABLE, // The one numbered `number`.
  NODE_ASSIGN,   // That variable = a.
  NODE_CALL,     // `name`, with the arguments from `a` on.
  NODE_IF,       // a ? b : c
  NODE_BLOCK,    // The statements from `a` on.
  NODE_EACH,     // for (variable : a) b
  NODE_LOOP,     // for (; a; c) b
  NODE_RETURN,   // a
  NODE_BREAK,
  NODE_CONTINUE,
} NodeKind;

// The `T` of `isa<T>`: a constraint on types or attributes, or else a kind of op.
typedef struct {
  Str name;
  Constraint *constraint;
  bool is_attribute;
  const char *op_kind; // An op's name or a trait's.
  bool is_interface;   // One of the user's, which only a definition records.
} ClassTest;

typedef struct Node {
  NodeKind kind;
  struct Node *a, *b, *c, *next;
  int64_t number;
  Str name;
  Str text;        // As written.
  Builtin builtin; // What a call means if its receiver has no field or method of that name.
  Part part;
  const ClassTest *test;
} Node;

enum { VARIABLE_LIMIT = 32, ARGUMENT_LIMIT = 8 };

struct Program {
  Str name, parameters, code;
  const OpDef *owner;      // NULL if it belongs to an interface.
  Program *next;           // Among the methods of its op.
  Program *namesake;       // Among those of all ops.
  const Node *body;        // NULL if it could not be compiled, or nothing calls it.
  uint32_t variable_count; // `$_op` and its like are not among them.
  bool is_wanted;
};

// methods.c

// Notes the methods of the op and of its interfaces. Only those that are wanted get compiled.
void gather_methods(Builder *b);
Program *find_method(const OpDef *def, Str name);
// The field that `getFoo` or `getFooAttr` reads, or NULL.
const Field *find_accessor(const OpDef *def, Str name, bool *is_raw);
// Marks all methods of that name as wanted. False if no op has such a method or accessor.
bool want_member(Ods *ods, Str name);
Program *want_program(Ods *ods, Program *program);
Program *new_program(Ods *ods, Str name, Str code);

// program.c

// Compiles those that are wanted, from the one numbered `first`.
void compile_programs(Ods *ods, uint32_t first);

#endif
