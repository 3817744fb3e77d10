#include "ir/print_value.h"

#include "ir/affine_print.h"

// A value that has a definition.
typedef struct {
  const ValueDef *def;
  const Attr *const *parameters;
  const Type *type;
} Printed;

// Parameters

static bool needs_quotes(const Parameter *parameter, int64_t value) {
  const Enum *enumeration = parameter->enumeration;
  if (parameter->names_cases) return false;
  const EnumCase *found = enum_case_of(enumeration, value);
  return found ? !name_is_bare(found->keyword) : enumeration->is_attribute && value;
}

static void put_integer(Printer *printer, const Parameter *parameter, int64_t value) {
  if (parameter->enumeration) {
    const char *quote = needs_quotes(parameter, value) ? "\"" : "";
    put(printer, quote);
    print_enum(printer->out, parameter->enumeration, value);
    put(printer, quote);
  } else if (parameter->width == 1) {
    put(printer, value ? "true" : "false");
  } else if (parameter->is_unsigned) {
    text_add_unsigned(printer->out, (uint64_t)value);
  } else {
    text_add_signed(printer->out, value);
  }
}

static void put_item(Printer *printer, const Parameter *parameter, const Attr *value,
                     bool is_qualified) {
  bool is_stripped =
      !is_qualified && (parameter->value_name.length || parameter->kind == PARAMETER_ARRAY);
  if (parameter->kind == PARAMETER_INTEGER || parameter->kind == PARAMETER_ENUM) {
    if (value->text) {
      put_str(printer, value->text->str);
    } else {
      put_integer(printer, parameter, value->integer);
    }
  } else if (parameter->kind == PARAMETER_AFFINE_MAP) {
    print_affine(printer->out, value, printer->end);
  } else if (parameter->kind == PARAMETER_TYPE) {
    (is_stripped ? put_stripped_type : put_type)(printer, value->type);
  } else {
    (is_stripped ? put_stripped_attribute : put_attribute)(printer, value);
  }
}

static void put_parameter(Printer *printer, const Printed *printed, const Piece *piece,
                          uint32_t position) {
  const Parameter *parameter = &printed->def->parameters[piece->indexes[position]];
  const Attr *value = printed->parameters[piece->indexes[position]];
  bool is_qualified = piece->qualified >> position & 1;
  if (parameter->print) {
    parameter->print(printer, &value, NULL);
  } else if (!parameter->is_list) {
    put_item(printer, parameter, value, is_qualified);
  } else {
    for (uint32_t i = 0; i < value->count && put_comma(printer, i); i++) {
      if (value->kind == ATTR_DENSE_ARRAY) {
        put_integer(printer, parameter, value->integers[i]);
      } else {
        put_item(printer, parameter, value->items[i], is_qualified);
      }
    }
  }
}

// Formats

static void put_parameters(Printer *printer, const Printed *printed, const Piece *piece) {
  bool is_skipped = piece->kind == PIECE_PARAMETER && !piece_is_present(piece, printed->parameters);
  if (piece->has_blank && !is_skipped) put(printer, " ");
  for (uint32_t i = 0, count = 0; i < piece->count; i++) {
    uint32_t index = piece->indexes[i];
    if (!printed->parameters[index]) continue;
    if (!put_comma(printer, count++)) return;
    if (piece->kind == PIECE_STRUCT)
      put_format(printer, "%S = ", printed->def->parameters[index].name);
    put_parameter(printer, printed, piece, i);
  }
}

static void put_custom(Printer *printer, const Printed *printed, const Piece *piece) {
  const Attr *arguments[PARAMETER_LIMIT];
  for (uint32_t i = 0; i < piece->count; i++) arguments[i] = printed->parameters[piece->indexes[i]];
  if (piece->has_blank) put(printer, " ");
  piece->print(printer, arguments, printed->type);
}

static void put_body(Printer *printer, const Printed *printed) {
  const ValueDef *def = printed->def;
  if (def->print) def->print(printer, printed->parameters, printed->type);
  for (uint32_t next = 0; def->format && def->format[next].kind != PIECE_END;) {
    const Piece *piece = &def->format[next++];
    switch (piece->kind) {
    case PIECE_LITERAL:
    case PIECE_BLANK: put_format(printer, piece->has_blank ? " %s" : "%s", piece->text); break;
    case PIECE_CUSTOM: put_custom(printer, printed, piece); break;
    case PIECE_JUMP: next = piece->target; break;
    case PIECE_GROUP:
      if (piece_is_present(piece, printed->parameters) == piece->is_inverted) next = piece->target;
      break;
    default: put_parameters(printer, printed, piece);
    }
  }
}

void put_type_body(Printer *printer, const Type *type) {
  put_body(printer, &(Printed){type->def, type->parameters->items});
}

static void put_attribute_body(Printer *printer, const Attr *attr) {
  put_body(printer, &(Printed){attr->def, attr->items, attr->type});
}

// Names

// Turns `#dialect.name body`, which starts at `start`, into `#dialect<name body>`, unless the body
// is empty or is in angle brackets.
static void finish_name(Printer *printer, uint32_t start, const Name *name) {
  Text *out = printer->out;
  uint32_t body = start + 1 + name->str.length;
  uint32_t dot = str_find(name->str, 0, ".");
  if (out->count <= body || dot == NOT_FOUND) return;
  bool is_cut = out->count > printer->end;
  if (out->items[body] == '<' && (is_cut || out->items[out->count - 1] == '>')) return;
  out->items[start + 1 + dot] = '<';
  put(printer, ">");
}

void put_dialect_type(Printer *printer, const Type *type) {
  uint32_t start = printer->out->count;
  put_format(printer, "!%N", type->name);
  if (type->def) put_type_body(printer, type);
  if (type->body) put_str(printer, clipped(printer, type->body));
  finish_name(printer, start, type->name);
}

void put_dialect_attribute(Printer *printer, const Attr *attr) {
  uint32_t start = printer->out->count;
  put_format(printer, "#%N", attr->name);
  if (attr->def) put_attribute_body(printer, attr);
  if (attr->text) put_str(printer, clipped(printer, attr->text));
  finish_name(printer, start, attr->name);
}

// Stripped forms

void put_stripped_type(Printer *printer, const Type *type) {
  if (put_type_alias(printer, type) || !printer_enter(printer)) return;
  uint32_t start = printer->out->count;
  if (type->def) put_type_body(printer, type);
  if (type->body && !type->is_opaque) put_str(printer, clipped(printer, type->body));
  printer_leave(printer);
  if (printer->out->count == start) put_type_itself(printer, type);
}

static void put_bracketed_array(Printer *printer, const Attr *array) {
  put(printer, "[");
  for (uint32_t i = 0; i < array->count && put_comma(printer, i); i++) {
    Attr item = {.kind = array->type->kind == TYPE_FLOAT ? ATTR_FLOAT : ATTR_INTEGER,
                 .type = array->type,
                 .integer = array->integers[i]};
    put_attribute_without_type(printer, &item);
  }
  put(printer, "]");
}

void put_stripped_attribute(Printer *printer, const Attr *attr) {
  if (put_attribute_alias(printer, attr) || !printer_enter(printer)) return;
  uint32_t start = printer->out->count;
  if (attr->kind == ATTR_DENSE_ARRAY) put_bracketed_array(printer, attr);
  if (attr->def) put_attribute_body(printer, attr);
  if (attr->kind == ATTR_DIALECT && attr->text && attr->variant != DIALECT_OPAQUE)
    put_str(printer, clipped(printer, attr->text));
  printer_leave(printer);
  if (printer->out->count == start) put_attribute_itself(printer, attr);
}

// For hand-written printers

void put_shape(Printer *printer, const Attr *shape) {
  for (uint32_t i = 0; i < shape->count && printer->out->count <= printer->end; i++) {
    put_format(printer, shape->integers[i] == DYNAMIC_SIZE ? "?x" : "%dx", shape->integers[i]);
  }
}

void print_bracketed_parameter(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A>", parameters[0]);
}

void print_shape_and_element(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  put_shape(printer, parameters[0]);
  put_format(printer, "%A>", parameters[1]);
}
