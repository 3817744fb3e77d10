// What the two halves of the format compiler share.
#ifndef SYMSCOPE_ODS_FORMAT_COMPILER_H
#define SYMSCOPE_ODS_FORMAT_COMPILER_H

#include "ods/builder.h"
#include "ods/format.h"
#include "ods/spacing.h"

enum { SLOT_LIMIT = 2 * FIELD_LIMIT + 2 };

typedef struct {
  Builder *builder;
  Format *format;
  Str text, word;
  VEC(Element) elements;
  bool is_bound[SLOT_LIMIT], is_typed[SLOT_LIMIT];
  bool has_region[FIELD_LIMIT], has_successor[FIELD_LIMIT];
  uint32_t clause_count;
  Spacing spacing;
  uint32_t
      anchor_end; // Just past the anchor of the group that is being read; 0 if it has none yet.
  bool has_dictionary;
  bool is_certain; // Nothing about the op is unknown, so a format that fails is a mistake.
  bool has_failed;
} FormatCompiler;

static inline uint8_t slot_of(const FormatCompiler *c, const Field *field) {
  uint32_t operands = c->builder->def->fields[FIELD_OPERAND].count;
  return (uint8_t)(field->index + (field->kind == FIELD_RESULT ? operands : 0));
}

// `problem` has one %S, for `detail`. Returns false.
bool format_fail(FormatCompiler *c, Str at, const char *problem, Str detail);
// Plans how to get each type that the format does not spell.
void infer_types(FormatCompiler *c);

#endif
