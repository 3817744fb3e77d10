// An assemblyFormat, compiled to a list of elements with jumps, and a plan for the op's types.
#ifndef SYMSCOPE_ODS_FORMAT_H
#define SYMSCOPE_ODS_FORMAT_H

#include "ods/constraint.h"

// A slot holds the operands and types that were read for one field. The operand fields come first,
// then the result fields, then one slot each for the directives `operands` and `results`.

typedef enum {
  ELEMENT_END,
  ELEMENT_JUMP,               // To `target`.
  ELEMENT_BLANK,              // Only printed.
  ELEMENT_NEWLINE,            // Likewise.
  ELEMENT_PUNCTUATION,        // `text`
  ELEMENT_KEYWORD,            // `text`
  ELEMENT_CLAUSE,             // The oilist clause numbered `slot`, and named `text`, has begun.
  ELEMENT_OPERANDS,           // Into `slot`.
  ELEMENT_TYPES,              // Into `slot`.
  ELEMENT_FUNCTION_TYPE,      // Into `slot` and `result_slot`.
  ELEMENT_ATTRIBUTE,          // `field`
  ELEMENT_UNIT,               // `field` is set, and nothing is read.
  ELEMENT_DICTIONARY,         // attr-dict
  ELEMENT_KEYWORD_DICTIONARY, // attr-dict-with-keyword
  ELEMENT_PROPERTIES,         // prop-dict
  ELEMENT_REGIONS,            // From the field numbered `slot`.
  ELEMENT_SUCCESSORS,         // Likewise.
  ELEMENT_CUSTOM,             // `directive`
} ElementKind;

typedef enum {
  ARGUMENT_OF_OPERANDS,
  ARGUMENT_OF_TYPES,
  ARGUMENT_OF_ATTRIBUTE,
  ARGUMENT_OF_REGIONS,
  ARGUMENT_OF_SUCCESSORS,
  ARGUMENT_OF_DICTIONARY,
  ARGUMENT_OF_TEXT,
} ArgumentKind;

typedef struct {
  ArgumentKind kind;
  bool is_reference;  // `ref(...)`: it has been read already.
  uint8_t slot;       // For regions and successors, the number of the first field.
  const Field *field; // NULL for `operands`, `results` and their like.
  Str text;
} DirectiveArgument;

// `custom<Name>(arguments)`
typedef struct {
  const Hook *hook;
  const DirectiveArgument *arguments;
  uint32_t count;
} CustomDirective;

typedef struct {
  uint8_t kind;  // ElementKind
  uint8_t arity; // Arity
  uint8_t slot, result_slot;
  bool is_guard; // It may be absent, and then what follows is at `target`.
  bool is_qualified;
  uint16_t target;
  bool has_blank; // One is printed before it.
  // The first element of a group or a clause. That is printed if a field of the elements from
  // `anchor` up to `anchor_end` is there, or else if none is; otherwise printing goes on at
  // `target`.
  bool is_inverted;
  uint16_t anchor, anchor_end;
  const char *text;
  const Field *field; // NULL for a directive that stands for all the fields of a kind.
  const CustomDirective *directive;
} Element;

// How a slot gets the types that the format does not spell.
typedef struct {
  uint8_t slot;
  uint8_t from_slot, from_index;
  bool is_copy;        // It takes the types of `from_slot` as they are.
  bool checks_source;  // The parser checks the source against its constraint first.
  const Field *source; // NULL for a buildable type.
  const char *source_name;
  const char *type;         // That buildable type, for registry_type.
  const Relation *relation; // What turns the source's type into this one, or NULL.
} Inference;

struct Format {
  const OpDef *def;
  const Element *elements;
  const Inference *inferences; // Each after those that it rests on.
  uint32_t inference_count;
  uint32_t all_operands, all_results; // Those slots; the latter is the last.
  bool has_all_operands, has_all_operand_types, has_all_result_types;
  bool infers_results; // Through the op's `infer_types`.
  bool has_single_block;
  bool has_properties; // It has prop-dict.
  uint64_t implied;    // A bit for each attribute that no dictionary shows, since the rest says it.
  const char *terminator; // The implicit one, or NULL.
};

// For the formats of ops, types and attributes: the word after `word`, and whether what stands
// between two backquotes is a keyword or punctuation.
Str next_format_word(Str format, Str word);
bool is_format_literal(Str text);

#endif
