#include "ir/print.h"

#include "ir/affine_print.h"
#include "ir/location.h"
#include "ir/message.h"
#include "ir/print_numbers.h"
#include "ir/print_value.h"

// Aliases can make a value exponentially long and arbitrarily deep.
enum { LENGTH_LIMIT = 4000, DEPTH_LIMIT = 200, WHOLE_DEPTH_LIMIT = 1024 };

// MLIR's three ways with the `: type` after an attribute.
typedef enum { TYPE_SHOWN, TYPE_UNLESS_DEFAULT, TYPE_HIDDEN } TypeElision;

static void put_attr(Printer *printer, const Attr *attr, TypeElision elision);

void put(Printer *printer, const char *text) { text_add(printer->out, text); }
void put_str(Printer *printer, Str text) { text_add_str(printer->out, text); }
static bool has_room(const Printer *printer) { return !printer_is_full(printer); }

void put_format(Printer *printer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  message_put_list(printer, format, arguments);
  va_end(arguments);
}

void refuse_value(Printer *printer, const char *reason) {
  if (printer->is_whole) printer->surroundings->refuse(printer, reason);
}

bool put_type_alias(Printer *printer, const Type *type) {
  return printer->surroundings && printer->surroundings->put_type_alias(printer, type);
}

bool put_attribute_alias(Printer *printer, const Attr *attr) {
  return printer->surroundings && printer->surroundings->put_attribute_alias(printer, attr);
}

Str clipped(const Printer *printer, const Name *name) {
  bool is_long = !printer->is_whole && name->str.length > LENGTH_LIMIT;
  return is_long ? str_slice(name->str, 0, LENGTH_LIMIT) : name->str;
}

bool put_comma(Printer *printer, uint32_t index) {
  if (index) put(printer, ", ");
  return has_room(printer);
}

bool printer_enter(Printer *printer) {
  printer->is_too_deep |= printer->depth >= (printer->is_whole ? WHOLE_DEPTH_LIMIT : DEPTH_LIMIT);
  if (printer->is_too_deep && printer->out->count < printer->end)
    printer->end = printer->out->count;
  if (!has_room(printer)) return false;
  printer->depth++;
  return true;
}

void print_escaped(Text *out, Str text) {
  for (uint32_t i = 0; i < text.length; i++) {
    uint8_t c = (uint8_t)text.text[i];
    if (c == '\\') {
      text_add(out, "\\\\");
    } else if (c >= ' ' && c <= '~' && c != '"') {
      text_add_char(out, (char)c);
    } else {
      message_add(out, "\\%c%c", "0123456789ABCDEF"[c >> 4], "0123456789ABCDEF"[c & 15]);
    }
  }
}

void print_quoted(Text *out, Str text) {
  text_add_char(out, '"');
  print_escaped(out, text);
  text_add_char(out, '"');
}

bool name_is_bare(Str name) {
  bool is_bare = name.length && is_identifier_start(name.text[0]);
  for (uint32_t i = 0; is_bare && i < name.length; i++) is_bare = is_identifier_part(name.text[i]);
  return is_bare;
}

static void print_key(Text *out, Str name) {
  (name_is_bare(name) ? text_add_str : print_quoted)(out, name);
}

void put_keyword_or_string(Printer *printer, Str text) { print_key(printer->out, text); }
void put_quoted(Printer *printer, Str text) { print_quoted(printer->out, text); }

void put_at_name(Printer *printer, const Name *name) {
  if (name->str.length) {
    print_symbol_name(printer->out, clipped(printer, name));
  } else {
    put(printer, "@<<INVALID EMPTY SYMBOL>>");
  }
}

void print_symbol_name(Text *out, Str name) {
  text_add_char(out, '@');
  print_key(out, name);
}

static void print_size(Text *out, int64_t size) {
  message_add(out, size == DYNAMIC_SIZE ? "?" : "%d", size);
}

void print_integers(Text *out, const int64_t *values, uint32_t count) {
  for (uint32_t i = 0; i < count && i < LENGTH_LIMIT; i++) {
    if (i) text_add(out, ", ");
    print_size(out, values[i]);
  }
}

// Types

static void put_types(Printer *printer, const char *open, TypeList types, const char *close) {
  put(printer, open);
  for (uint32_t i = 0; i < types.count && put_comma(printer, i); i++) {
    put_type(printer, types.items[i]);
  }
  put(printer, close);
}

static void put_shaped(Printer *printer, const Type *type) {
  put(printer, type->kind == TYPE_VECTOR   ? "vector<"
               : type->kind == TYPE_TENSOR ? "tensor<"
                                           : "memref<");
  if (type->unranked) put(printer, "*x");
  for (uint32_t i = 0; i < type->rank && has_room(printer); i++) {
    bool is_scalable = type->scalable && type->scalable[i];
    if (is_scalable) put(printer, "[");
    print_size(printer->out, type->shape[i]);
    put(printer, is_scalable ? "]x" : "x");
  }
  put_type(printer, type->element);
  bool is_memref = type->kind == TYPE_MEMREF;
  const Attr *layout = is_memref && is_identity_layout(type->layout) ? NULL : type->layout;
  if (layout && put_comma(printer, 1))
    put_attr(printer, layout, is_memref ? TYPE_UNLESS_DEFAULT : TYPE_SHOWN);
  if (type->memory_space && put_comma(printer, 1))
    put_attr(printer, type->memory_space, TYPE_UNLESS_DEFAULT);
  put(printer, ">");
}

void put_type(Printer *printer, const Type *type) {
  if (!put_type_alias(printer, type)) put_type_itself(printer, type);
}

void put_type_list(Printer *printer, TypeList types) { put_types(printer, "", types, ""); }

void put_type_itself(Printer *printer, const Type *type) {
  if (!printer_enter(printer)) return;
  static const char *const prefixes[] = {[SIGNLESS] = "", [SIGNED] = "s", [UNSIGNED] = "u"};
  switch ((TypeKind)type->kind) {
  case TYPE_UNKNOWN: put(printer, "<<UNKNOWN TYPE>>"); break;
  case TYPE_INTEGER:
    message_add(printer->out, "%si%u", prefixes[type->signedness], type->width);
    break;
  case TYPE_INDEX: put(printer, "index"); break;
  case TYPE_FLOAT: text_add_str(printer->out, type->name->str); break;
  case TYPE_NONE: put(printer, "none"); break;
  case TYPE_FUNCTION: {
    bool is_bare = type->results.count == 1 && type->results.items[0]->kind != TYPE_FUNCTION;
    put_types(printer, "(", type->members, ") -> ");
    put_types(printer, is_bare ? "" : "(", type->results, is_bare ? "" : ")");
    break;
  }
  case TYPE_TUPLE: put_types(printer, "tuple<", type->members, ">"); break;
  case TYPE_COMPLEX: put_types(printer, "complex<", (TypeList){&type->element, 1}, ">"); break;
  case TYPE_VECTOR:
  case TYPE_TENSOR:
  case TYPE_MEMREF: put_shaped(printer, type); break;
  case TYPE_DIALECT: put_dialect_type(printer, type); break;
  }
  printer->depth--;
}

// Attributes

static void put_items(Printer *printer, const Attr *attr) {
  put(printer, attr->kind == ATTR_ARRAY ? "[" : "{");
  for (uint32_t i = 0; i < attr->count && put_comma(printer, i); i++) {
    if (attr->names) {
      print_key(printer->out, clipped(printer, attr->names[i]));
      if (attr->items[i]->kind == ATTR_UNIT) continue;
      put(printer, " = ");
    }
    put_attr(printer, attr->items[i], attr->kind == ATTR_ARRAY ? TYPE_UNLESS_DEFAULT : TYPE_SHOWN);
  }
  put(printer, attr->kind == ATTR_ARRAY ? "]" : "}");
}

static void put_file_position(Printer *printer, const Attr *location) {
  FilePosition start = location_position(location);
  message_add(printer->out, ":%u:%u", start.line, start.column);
  if (location->count == 0) return;
  put(printer, " to ");
  if (location->integers[0] != start.line) text_add_signed(printer->out, location->integers[0]);
  message_add(printer->out, ":%d", location->integers[1]);
}

static void put_location_itself(Printer *printer, const Attr *location);

static void put_location(Printer *printer, const char *before, const Attr *location,
                         const char *after) {
  put(printer, before);
  if (!put_attribute_alias(printer, location)) put_location_itself(printer, location);
  put(printer, after);
}

static void put_location_itself(Printer *printer, const Attr *location) {
  if (!printer_enter(printer)) return;
  const Attr *const *items = location->items;
  if (location->kind != ATTR_LOCATION) {
    put_attribute(printer, location);
  } else if (location->text) {
    print_quoted(printer->out, clipped(printer, location->text));
    if (location->variant == LOCATION_FILE) {
      put_file_position(printer, location);
    } else if (!location_is_unknown(items[0])) {
      put_location(printer, "(", items[0], ")");
    }
  } else if (location->variant == LOCATION_CALL_SITE) {
    put_location(printer, "callsite(", items[0], " at ");
    put_location(printer, "", items[1], ")");
  } else if (location->variant == LOCATION_FUSED) {
    uint32_t first = location_first_child(location);
    put(printer, first ? "fused<" : "fused");
    if (first) put_attribute(printer, items[0]);
    put(printer, first ? ">[" : "[");
    for (uint32_t i = first; i < location->count && put_comma(printer, i - first); i++) {
      put_location(printer, "", items[i], "");
    }
    put(printer, "]");
  } else {
    put(printer, "unknown");
  }
  printer->depth--;
}

static void put_value(Printer *printer, const Attr *attr) {
  Text *out = printer->out;
  switch ((AttrKind)attr->kind) {
  case ATTR_UNIT: put(printer, "unit"); break;
  case ATTR_INTEGER:
  case ATTR_FLOAT: put_number(printer, attr); break;
  case ATTR_STRING: print_quoted(out, clipped(printer, attr->text)); break;
  case ATTR_TYPE: put_type(printer, attr->type); break;
  case ATTR_ARRAY:
  case ATTR_DICTIONARY: put_items(printer, attr); break;
  case ATTR_REFERENCE:
    for (uint32_t i = 0; i < attr->count && has_room(printer); i++) {
      if (i) put(printer, "::");
      put_at_name(printer, attr->names[i]);
    }
    break;
  case ATTR_DENSE_ARRAY: put_dense_array(printer, attr); break;
  case ATTR_DENSE: put_dense(printer, attr); break;
  case ATTR_SPARSE: put_sparse(printer, attr); break;
  case ATTR_RESOURCE:
    if (printer->surroundings) printer->surroundings->note_resource(printer, attr->text);
    put(printer, "dense_resource<");
    print_key(out, clipped(printer, attr->text));
    put(printer, ">");
    break;
  case ATTR_AFFINE_MAP:
  case ATTR_INTEGER_SET:
    put(printer, attr->kind == ATTR_AFFINE_MAP ? "affine_map<" : "affine_set<");
    print_affine(out, attr, printer->end);
    put(printer, ">");
    break;
  case ATTR_STRIDED:
    put(printer, "strided<[");
    for (uint32_t i = 0; i < attr->count && put_comma(printer, i); i++) {
      print_size(out, attr->integers[i]);
    }
    put(printer, attr->integer ? "], offset: " : "]");
    if (attr->integer) print_size(out, attr->integer);
    put(printer, ">");
    break;
  case ATTR_DISTINCT:
    message_add(out, "distinct[%d]<",
                printer->surroundings
                    ? (int64_t)printer->surroundings->number_distinct(printer, attr)
                    : attr->integer);
    if (attr->items[0]->kind != ATTR_UNIT) put_attribute(printer, attr->items[0]);
    put(printer, ">");
    break;
  case ATTR_LOCATION:
    put(printer, "loc(");
    put_location_itself(printer, attr);
    put(printer, ")");
    break;
  case ATTR_DIALECT: put_dialect_attribute(printer, attr); break;
  }
}

// `text` is what has been put for the attribute.
static bool shows_type(const Attr *attr, Str text, bool elide_type) {
  const Type *type = attr->type;
  if (!type || attr->kind == ATTR_TYPE || attr->kind == ATTR_DENSE_ARRAY) return false;
  if (attr->kind == ATTR_FLOAT)
    return !elide_type || type->width != 64 || str_starts_with(text, "0x");
  if (attr->kind != ATTR_INTEGER) return true;
  return !type_is_signless(type, 1) && !(elide_type && type_is_signless(type, 64));
}

static void put_unaliased(Printer *printer, const Attr *attr, TypeElision elision) {
  if (!printer_enter(printer)) return;
  uint32_t start = printer->out->count;
  put_value(printer, attr);
  Str text = str_slice(text_str(printer->out), start, printer->out->count);
  if (elision != TYPE_HIDDEN && shows_type(attr, text, elision == TYPE_UNLESS_DEFAULT)) {
    put_types(printer, " : ", (TypeList){&attr->type, 1}, "");
  }
  printer->depth--;
}

static void put_attr(Printer *printer, const Attr *attr, TypeElision elision) {
  if (!put_attribute_alias(printer, attr)) put_unaliased(printer, attr, elision);
}

void put_attribute(Printer *printer, const Attr *attr) { put_attr(printer, attr, TYPE_SHOWN); }

void put_attribute_without_type(Printer *printer, const Attr *attr) {
  put_attr(printer, attr, TYPE_HIDDEN);
}

void put_attribute_itself(Printer *printer, const Attr *attr) {
  put_unaliased(printer, attr, TYPE_SHOWN);
}

void mark_cut(Printer *printer) {
  if (has_room(printer)) return;
  Text *out = printer->out;
  if (out->count > printer->end) out->count = printer->end + !printer->is_too_deep;
  // The cut must not fall inside a character.
  while (out->count && (out->items[out->count - 1] & 0x80)) out->count--;
  put(printer, "...");
}

void print_type(Text *out, const Type *type) {
  Printer printer = {.out = out, .end = out->count + LENGTH_LIMIT};
  put_type(&printer, type);
  mark_cut(&printer);
}

void print_attribute(Text *out, const Attr *attr) {
  Printer printer = {.out = out, .end = out->count + LENGTH_LIMIT};
  put_attribute(&printer, attr);
  mark_cut(&printer);
}
