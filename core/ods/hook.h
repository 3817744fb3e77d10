// C code for what ODS cannot say. A hook is found by name:
//   an op:        its full name ("func.call"), else the name of a class that its def derives from
//   a trait:      the name given to NativeOpTrait
//   a predicate:  the name given to Native<"...">, or the transform given to TypesMatchWith
//   a type or an attribute: its name with the sigil ("!llvm.ptr"); see parse/value_syntax.h
//   a dialect:    its namespace ("llvm")
//   an attribute that is a symbol user: its name, with the check as verify_attribute
#ifndef SYMSCOPE_ODS_HOOK_H
#define SYMSCOPE_ODS_HOOK_H

#include "ir/op.h"
#include "ir/value_def.h"

typedef struct Namer Namer;
typedef struct Verifier Verifier;

// Each returns false, or NULL, once it has reported an error.
typedef bool ParseHook(Parser *p);
typedef bool VerifyHook(Verifier *v, Op *op);

// See print/op_printer.h for what these work with.
typedef void PrintHook(Printer *p, const Op *op);
typedef void NameHook(Namer *namer, const Op *op);
typedef void ArgumentNameHook(Namer *namer, const Op *op, const Region *region);

typedef struct Hook {
  const char *name;

  ParseHook *parse;               // hasCustomAssemblyFormat
  VerifyHook *verify;             // hasVerifier, or a trait's check
  VerifyHook *verify_regions;     // hasRegionVerifier, or a trait's check after the nested ops
  VerifyHook *verify_symbol_uses; // SymbolUserOpInterface

  PrintHook *print; // The other half of `parse`.
  // OpAsmOpInterface, for an op with any kind of syntax.
  const char *result_name; // Short for a name_results that gives the first result this name.
  NameHook *name_results;
  ArgumentNameHook *name_arguments; // Called for each of its regions that has a block.
  NameHook *name_blocks;

  // A trait's check reads only the op's counts, segment sizes, and operand and result types.
  bool reads_only_types;

  bool (*accepts_type)(const Type *type);
  bool (*accepts_attribute)(const Attr *attr);
  // NULL if `from` is not of the kind that it needs.
  const Type *(*derive_type)(Document *doc, const Type *from);

  // A type's or an attribute's.
  ValueHook *parse_value, *verify_value;
  PrintValueHook *print_value;
  EncodingHook *verify_encoding; // VerifiableTensorEncoding
  // Sets fields that repeat a new type's parameters, beyond those that Type lists.
  void (*complete_type)(Document *doc, Type *type);
  const char *interfaces; // Those that C++ attaches to it, so that its record lacks them.

  // A dialect's, if its parser is not generated. At a mnemonic that it lacks, reports the error.
  ParseHook *refuse_type, *refuse_attribute;
  // What the alias of one of its types or attributes is named after; empty if it gets none.
  Str (*alias_type)(const Type *type);
  Str (*alias_attribute)(const Attr *attr);
  // Checks a discardable attribute whose name has the dialect's prefix.
  bool (*verify_attribute)(Verifier *v, Op *op, const OpAttr *attribute);
  // Likewise for one on an argument or a result, of type `type`, of a function-like op.
  bool (*verify_argument_attribute)(Verifier *v, Op *op, const OpAttr *attribute, const Type *type,
                                    bool is_result);
} Hook;

typedef struct {
  const char *name; // Its path under core/dialects, such as "arith/arith.td".
  Str text;         // Followed by TEXT_PADDING zero bytes.
} DataFile;

// All that is built in. Every list ends with a zeroed item.
typedef struct {
  const DataFile *files;
  const Hook *const *hook_tables;
} Catalog;

// Empty if there is no such file.
static inline Str catalog_file(const Catalog *catalog, Str name) {
  const DataFile *file = catalog->files;
  while (file->name && !str_is(name, file->name)) file++;
  return file->text;
}

#endif
