// C code for what ODS cannot say. A hook is found by name, and several files may each give a part:
//   an op:         its full name ("func.call"), else a class that its def derives from
//   a trait:       its name
//   a predicate:   the name given to Native, Is or Implements, or a NativePredOpTrait's summary
//   a derivation:  the transform given to TypesMatchWith, or its summary if that is empty
//   a directive:   "cf.SwitchOpCases" for one dialect's, "custom<DynamicIndexList>" for any's
//   a type or an attribute: its name with the sigil ("!llvm.ptr"); see parse/value_syntax.h
//   a dialect:     its namespace ("llvm")
//   an attribute that is a symbol user: its name, with the check as verify_attribute
// `|` parts several names for one hook. The build finds each table `const Hook NAME[]` in core.
// An op that lacks a hook which MLIR has in C++ is reported as not checked in full.
#ifndef SYMSCOPE_ODS_HOOK_H
#define SYMSCOPE_ODS_HOOK_H

#include "ir/op.h"
#include "ir/value_def.h"

typedef struct Builder Builder;
typedef struct Directive Directive;
typedef struct Inferred Inferred;
typedef struct Namer Namer;
typedef struct PrintedDirective PrintedDirective;
typedef struct Step Step;
typedef struct Verifier Verifier;

// Each returns false, or NULL, once it has reported an error.
typedef bool ParseHook(Parser *p);
typedef bool VerifyHook(Verifier *v, Op *op);
// See parse/directive.h.
typedef bool DirectiveHook(Parser *p, Directive *directive);
// See ods/inferred.h.
typedef bool InferHook(Inferred *inferred, const Op *op);
typedef bool CastHook(Document *doc, const Type *from, const Type *to);

// See print/op_printer.h for what these work with.
typedef void PrintHook(Printer *p, const Op *op);
// See print/directive.h.
typedef void PrintDirectiveHook(Printer *p, const PrintedDirective *directive);
typedef void NameHook(Namer *namer, const Op *op);
typedef void ArgumentNameHook(Namer *namer, const Op *op, const Region *region);

typedef enum { RESOURCES_NONE, RESOURCES_BLOBS, RESOURCES_ANY } ResourceKind;

typedef struct Hook {
  const char *name;

  ParseHook *parse;               // hasCustomAssemblyFormat
  VerifyHook *verify;             // hasVerifier, or a trait's check
  VerifyHook *verify_regions;     // hasRegionVerifier, or a trait's check after the nested ops
  VerifyHook *verify_symbol_uses; // SymbolUserOpInterface

  // The string attribute by which the op names a symbol, where other ops hold a reference.
  const char *named_symbol;
  // For a quick fix: a declaration of the symbol that `use` lacks, or empty.
  Str (*declare)(Document *doc, const Use *use);
  // Why the op's verifier let a dangling reference pass, as a sentence. NULL if it is not wrong.
  const char *(*excuse_reference)(Document *doc, const Use *use);

  PrintHook *print; // The other half of `parse`.
  // OpAsmOpInterface, for an op with any kind of syntax.
  const char *result_name; // Short for a name_results that gives the first result this name.
  NameHook *name_results;
  ArgumentNameHook *name_arguments; // Called for each of its regions that has a block.
  // An attribute that MLIR leaves on the op as it verifies it; without a value if there is none.
  OpAttr (*memoize)(Document *doc, const Op *op);

  // An op's answers to its interfaces.
  InferHook *infer_types; // inferReturnTypes()
  // isCompatibleReturnTypes(), for one result, if equal types are not all that it takes.
  bool (*is_compatible_result)(Document *doc, const Type *inferred, const Type *written);
  CastHook *can_cast; // areCastCompatible(), for one operand and one result
  // For RegionEdges: areTypesCompatible(), of two types that differ; and whether this op takes an
  // edge at all, if that depends on the op.
  bool (*can_pass)(const Op *op, const Type *from, const Type *to);
  bool (*takes_edge)(const Op *op, bool from_parent, bool to_parent);
  uint8_t (*visibility)(
      const Op *op);                // getVisibility(), a Visibility, if sym_visibility has no say.
  VerifyHook *verify_function_type; // FunctionOpInterface's verifyType()
  VerifyHook *verify_function_body; // Its verifyBody(), in place of the usual one.

  DirectiveHook *parse_directive;
  PrintDirectiveHook *print_directive;

  // A predicate's. For an interface, these add to the definitions that list it.
  bool (*accepts_type)(const Type *type);
  bool (*accepts_type_in)(Document *doc, const Type *type); // For a Native that must compute.
  bool (*accepts_attribute)(const Attr *attr);
  const char *value_name; // For a C++ class without a record: "gpu.async.token".
  // A NativePredOpTrait's. The op's fields have met their constraints.
  bool (*holds)(Document *doc, const Op *op);
  const char *(*why_not)(const Op *op); // An error that MLIR gives ahead of the usual one.
  // A derivation's, to one type or to a list. NULL or false if `from` is not of the right kind.
  const Type *(*derive_type)(Document *doc, const Type *from);
  bool (*derive_types)(Document *doc, const Type *from, TypeList *derived);

  // A type's or an attribute's.
  ValueHook *parse_value, *verify_value;
  PrintValueHook *print_value;
  EncodingHook *verify_encoding; // VerifiableTensorEncoding
  // Sets fields that repeat a new type's parameters, beyond those that Type lists.
  void (*complete_type)(Document *doc, Type *type);
  const char *interfaces; // Those that C++ attaches to it, so that its record lacks them.

  // A trait's. It compiles `step->arguments` or the op's answers into `step->data`, and reports a
  // mistake in them. False if the op does not say what the check needs.
  bool (*prepare)(Builder *b, Step *step);
  // Its check reads only the op's counts, segment sizes, and operand and result types.
  bool reads_only_types;
  // No verifier takes its check for granted, so one that runs ahead of it cannot crash on that.
  bool guards_nothing;
  // Also an op's. Its verify and infer_types read only the op's types, its attributes but for
  // symbols' names, and the operands that are constants. A like op needs neither again.
  bool is_local;

  // A dialect's.
  ResourceKind resources; // What it takes in the file's `dialect_resources`.
  // If its parser is not generated. At a mnemonic that it lacks, reports the error.
  ParseHook *refuse_type, *refuse_attribute;
  const char *visibility_note; // Ends the explanation of the visibility of each of its symbols.
  // What the alias of one of its types or attributes is named after; empty if it gets none.
  Str (*alias_type)(const Type *type);
  Str (*alias_attribute)(const Attr *attr);
  // Checks a discardable attribute whose name has the dialect's prefix.
  bool (*verify_attribute)(Verifier *v, Op *op, const OpAttr *attribute);
  // Likewise for one on an argument or a result, of type `type`, of a function-like op.
  bool (*verify_argument_attribute)(Verifier *v, Op *op, const OpAttr *attribute, const Type *type,
                                    bool is_result);
} Hook;

#define DIRECTIVE_HOOK(name, parse, print) \
  { name, .parse_directive = (parse), .print_directive = (print) }

typedef struct {
  const char *name; // Its path under core/dialects, such as "arith/arith.td".
  Str text;         // Followed by TEXT_PADDING zero bytes.
} DataFile;

// The op names of 2019 to 2021.
typedef struct {
  bool (*is_old)(const Name *written); // Whether it shows that a text is of that time.
  // The op that a name, in either form, stands for; NULL if it is not an old name.
  const OpInfo *(*find_op)(Parser *p, const Name *written);
  void (*rename_attributes)(Parser *p); // Of the generic op being read.
  const char *heirs;       // The dialects that have the ops which were written without one.
  const char *modern_name; // A text that has this anywhere is not of that time.
} OldNames;

// All that is built in. Every list ends with a zeroed item.
typedef struct {
  const DataFile *files;
  const Hook *const *hook_tables;
  const OldNames *old_names;
  const char *dead_end; // A terminator that can end any block, with no operand or successor.
} Catalog;

// Empty if there is no such file.
static inline Str catalog_file(const Catalog *catalog, Str name) {
  const DataFile *file = catalog->files;
  while (file->name && !str_is(name, file->name)) file++;
  return file->text;
}

#endif
