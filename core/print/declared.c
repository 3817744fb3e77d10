// Prints an op by its assemblyFormat, as the printer that mlir-tblgen generates would.
#include "ir/print_value.h"
#include "print/directive.h"
#include "print/state.h"

// The op's part that an element stands for, so that it can be asked for like a directive's.
static DirectiveArgument part_of(const Element *element) {
  ArgumentKind kind = ARGUMENT_OF_TEXT;
  switch (element->kind) {
  case ELEMENT_OPERANDS: kind = ARGUMENT_OF_OPERANDS; break;
  case ELEMENT_TYPES:
  case ELEMENT_FUNCTION_TYPE: kind = ARGUMENT_OF_TYPES; break;
  case ELEMENT_ATTRIBUTE:
  case ELEMENT_UNIT: kind = ARGUMENT_OF_ATTRIBUTE; break;
  case ELEMENT_REGIONS: kind = ARGUMENT_OF_REGIONS; break;
  case ELEMENT_SUCCESSORS: kind = ARGUMENT_OF_SUCCESSORS; break;
  default: break;
  }
  return (DirectiveArgument){kind, .slot = element->slot, .field = element->field};
}

// Groups

static bool has_default_value(Printer *p, const Op *op, const Field *field, const Attr *value) {
  if (field->constraint->is_property && constraint_is_stored_as(field->constraint, "UnitAttr"))
    return value->kind == ATTR_INTEGER && !value->integer;
  const Attr *usual = default_of(printer_document(p), field);
  if (!usual && field->default_value.length) refuse_default(p, op);
  return value == usual;
}

static bool is_present(Printer *p, const PrintedDirective *parts, uint32_t index) {
  const DirectiveArgument *part = &parts->arguments[index];
  if (part->is_reference) return false;
  const Attr *value = held_attribute(p, parts, index);
  if (value) return !has_default_value(p, parts->op, part->field, value);
  RegionList regions = held_regions(parts, index);
  if (regions.count) return !part->field || part->field->arity || regions.items[0]->first;
  return held_values(parts, index).count || held_group_count(parts, index) ||
         held_successors(parts, index).count;
}

static bool has_anchor(Printer *p, const Op *op, const Element *from, const Element *to) {
  for (const Element *element = from; element != to; element++) {
    DirectiveArgument part = part_of(element);
    PrintedDirective parts = {op, &part, 1};
    if (element->kind == ELEMENT_CUSTOM)
      parts = (PrintedDirective){op, element->directive->arguments, element->directive->count};
    for (uint32_t i = 0; i < parts.count; i++)
      if (is_present(p, &parts, i)) return true;
  }
  return false;
}

// Attributes

// A keyword, unless only a string can say it.
static void put_enum(Printer *p, const Constraint *constraint, int64_t value) {
  const Enum *enumeration = constraint->enumeration;
  const EnumCase *found = enum_case_of(enumeration, value);
  bool is_bare = found && name_is_bare(found->keyword);
  if (enumeration->separator && __builtin_popcountll((uint64_t)value) > 1)
    is_bare = constraint->is_property && !enumeration->is_attribute;
  if (!is_bare) put(p, "\"");
  print_enum(p->out, enumeration, value);
  if (!is_bare) put(p, "\"");
}

static void put_declared_attribute(Printer *p, const Element *element, const Attr *value) {
  const Constraint *constraint = element->field->constraint;
  AttributeSyntax syntax = constraint->syntax;
  if (syntax == SYNTAX_INTEGER_ENUM) {
    put_enum(p, constraint, value->integer);
  } else if (syntax == SYNTAX_SYMBOL_NAME) {
    put_at_name(p, value->text);
  } else if (constraint->type && syntax != SYNTAX_DENSE_ARRAY) {
    put_attribute_without_type(p, value);
  } else if (syntax == SYNTAX_PLAIN || element->is_qualified) {
    put_attribute(p, value);
  } else {
    put_stripped_attribute(p, value);
  }
}

typedef struct {
  Printer *p;
  const Op *op;
  bool of_properties;
} Dictionary;

// What the format says elsewhere is left out, and so is a default value.
static bool is_in_dictionary(const void *context, const OpAttr *attribute) {
  const Dictionary *dictionary = context;
  const OpDef *def = dictionary->op->info->def;
  const Field *field = attribute->is_inherent ? def_attribute(def, attribute->name) : NULL;
  if (!field) return !dictionary->of_properties;
  bool is_property = def->format->has_properties || field->constraint->is_property;
  return is_property == dictionary->of_properties && !(def->format->implied >> field->index & 1) &&
         !has_default_value(dictionary->p, dictionary->op, field, attribute->value);
}

static void put_dictionary(Printer *p, const Op *op, ElementKind kind) {
  Dictionary dictionary = {p, op, kind == ELEMENT_PROPERTIES};
  if (dictionary.of_properties) {
    put(p, " ");
    put_attributes_where(p, op, "<{", "}>", is_in_dictionary, &dictionary);
  } else {
    put_attributes_where(p, op, kind == ELEMENT_DICTIONARY ? " {" : " attributes {", "}",
                         is_in_dictionary, &dictionary);
  }
}

// Values, regions and successors

static void put_values(Printer *p, const Element *element, const PrintedDirective *part) {
  void (*put_list)(Printer *, ValueList) =
      element->kind == ELEMENT_TYPES ? put_types_of : put_operands;
  const Field *field = element->field;
  if (field && field->group_sizes) {
    ValueList group = {0};
    for (uint32_t i = 0; i < held_group_count(part, 0) && put_comma(p, i); i++) {
      group = held_group(part, 0, i, group);
      put(p, "(");
      put_list(p, group);
      put(p, ")");
    }
  } else if (element->kind == ELEMENT_TYPES && field && !field->arity && !element->is_qualified &&
             field->constraint->dialect_name) {
    put_stripped_type(p, held_type(part, 0));
  } else {
    put_list(p, held_values(part, 0));
  }
}

// An implicit terminator is left out if there is nothing more to say of it than its name.
static void put_regions(Printer *p, const Format *format, RegionList regions) {
  for (uint32_t i = 0; i < regions.count && put_comma(p, i); i++) {
    const Block *entry = regions.items[i]->first;
    const Op *last = entry ? entry->last : NULL;
    bool is_implied = format->terminator && last && !last->operands.count && !last->results.count &&
                      !stored_attributes(p, last).count;
    put_region(p, regions.items[i], REGION_ARGUMENTS | (is_implied ? 0 : REGION_TERMINATOR));
  }
}

static void put_successors(Printer *p, SuccessorList successors) {
  for (uint32_t i = 0; i < successors.count && put_comma(p, i); i++)
    put_successor(p, successors.items[i]);
}

static void put_directive(Printer *p, const Op *op, const CustomDirective *custom) {
  if (custom->hook->print_directive)
    custom->hook->print_directive(p, &(PrintedDirective){op, custom->arguments, custom->count});
  else
    refuse_printing(p, op, "Symscope has no printer for a directive of its custom form");
}

static void put_element(Printer *p, const Op *op, const Element *element) {
  DirectiveArgument argument = part_of(element);
  PrintedDirective part = {op, &argument, 1};
  if (element->has_blank) put(p, " ");
  switch ((ElementKind)element->kind) {
  case ELEMENT_NEWLINE: put_newline(p); break;
  case ELEMENT_PUNCTUATION:
  case ELEMENT_KEYWORD: put(p, element->text); break;
  case ELEMENT_OPERANDS:
  case ELEMENT_TYPES: put_values(p, element, &part); break;
  case ELEMENT_FUNCTION_TYPE:
    put_values_type(p, held_values(&part, 0), values_in_slot(op, element->result_slot));
    break;
  case ELEMENT_ATTRIBUTE: {
    const Attr *value = held_attribute(p, &part, 0);
    if (value) put_declared_attribute(p, element, value);
    break;
  }
  case ELEMENT_DICTIONARY:
  case ELEMENT_KEYWORD_DICTIONARY:
  case ELEMENT_PROPERTIES: put_dictionary(p, op, element->kind); break;
  case ELEMENT_REGIONS: put_regions(p, op->info->def->format, held_regions(&part, 0)); break;
  case ELEMENT_SUCCESSORS: put_successors(p, held_successors(&part, 0)); break;
  case ELEMENT_CUSTOM: put_directive(p, op, element->directive); break;
  default: break;
  }
}

void put_declared_format(Printer *p, const Op *op) {
  const Element *all = op->info->def->format->elements;
  for (const Element *element = all; element->kind != ELEMENT_END;) {
    // The jump back to an oilist's first clause is only for the parser.
    bool jumps = element->kind == ELEMENT_JUMP && all + element->target > element;
    if (element->anchor_end)
      jumps = has_anchor(p, op, all + element->anchor, all + element->anchor_end) ==
              element->is_inverted;
    if (!jumps) put_element(p, op, element);
    element = jumps ? all + element->target : element + 1;
  }
}
