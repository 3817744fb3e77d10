// The llvm dialect's types. Inside one another they are written without the `!llvm.`.
#include "dialects/llvm/llvm.h"

typedef enum { STRUCT_PLAIN, STRUCT_PACKED, STRUCT_OPAQUE, STRUCT_RECURSIVE } StructForm;

static const char prefix[] = "llvm.";

static bool is_llvm_type(const Type *type) {
  return type->kind == TYPE_DIALECT && str_starts_with(type->name->str, prefix);
}

bool llvm_is_unsized(const Type *type) {
  return is_llvm_type(type) &&
         str_word_index("void label metadata token", type_keyword(type->name)) != NOT_FOUND;
}

bool llvm_accepts_outer_type(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return type->signedness == SIGNLESS;
  case TYPE_FLOAT: return str_word_index("f32 f64 f16 bf16 f80 f128", type->name->str) != NOT_FOUND;
  case TYPE_VECTOR: return type->rank == 1;
  default: return is_llvm_type(type) || type_may_be(type, "ptr.ptr");
  }
}

static bool accepts_parts(const Type *type, uint32_t *parts_seen) {
  if (++*parts_seen > TYPE_PART_LIMIT) return true;
  if (!llvm_accepts_outer_type(type)) return false;
  for (uint32_t i = 0; i < type->members.count && *parts_seen <= TYPE_PART_LIMIT; i++) {
    if (!accepts_parts(type->members.items[i], parts_seen)) return false;
  }
  return !type->element || accepts_parts(type->element, parts_seen);
}

bool llvm_accepts_type(const Type *type) {
  uint32_t parts_seen = 0;
  return accepts_parts(type, &parts_seen);
}

// Building

static const Type *make(Document *doc, const char *name, Type *prototype) {
  prototype->kind = TYPE_DIALECT;
  prototype->name = intern_text(doc, name);
  return type_intern(doc, prototype);
}

const Type *llvm_void_type(Document *doc) { return make(doc, "llvm.void", &(Type){0}); }

const Type *llvm_array_type(Document *doc, const Type *element, int64_t size) {
  Type type = {.element = element, .rank = 1, .shape = &size, .parameters = "~N x E"};
  return make(doc, "llvm.array", &type);
}

const Type *llvm_function_type(Document *doc, const Type *result, TypeList inputs,
                               bool is_variadic) {
  Type type = {.element = result,
               .members = inputs,
               .results = {&result, !llvm_is_void(result)},
               .width = is_variadic,
               .parameters = !is_variadic   ? "~E (M)"
                             : inputs.count ? "~E (M, ...)"
                                            : "~E (...)"};
  return make(doc, "llvm.func", &type);
}

// Parsing. Each function starts after the type's keyword.

static const Type *parse_part(Parser *p);

static const Type *refuse(Parser *p, uint32_t at, const char *format, const Type *type) {
  parse_error(p, CODE_INVALID_TYPE, at, format, type);
  return NULL;
}

static bool is_storable(const Type *type) {
  return !llvm_is_unsized(type) && !type_is_dialect(type, "llvm.func");
}

static const Type *parse_pointer(Parser *p) {
  int64_t space = 0;
  if (accept(p, '<') && !(parse_type_integer(p, &space) && expect(p, '>'))) return NULL;
  Type type = {.width = (uint32_t)space, .parameters = space ? "W" : NULL};
  return make(p->doc, "llvm.ptr", &type);
}

static const Type *parse_array(Parser *p) {
  uint32_t at = here(p);
  int64_t size;
  if (!expect(p, '<') || !parse_type_integer(p, &size)) return NULL;
  if (!accept_keyword(p, "x")) return refuse(p, here(p), "expected 'x'", NULL);
  const Type *element = parse_part(p);
  if (!element || !expect(p, '>')) return NULL;
  if (!is_storable(element)) return refuse(p, at, "invalid array element type: %T", element);
  return llvm_array_type(p->doc, element, size);
}

// What follows the `(` of a list, up to the type's `>`. Only a function's may end in `...`.
static bool parse_members(Parser *p, Slice *members, bool *is_variadic) {
  *members = (Slice){p->types.count, 0};
  if (!at_token(p, ')')) {
    do {
      if (is_variadic && (*is_variadic = accept(p, TOKEN_ELLIPSIS))) break;
      const Type *member = parse_part(p);
      if (!member) return false;
      VEC_PUSH(p->arena, p->types, member);
      members->count++;
    } while (accept(p, ','));
  }
  return expect(p, ')') && expect(p, '>');
}

static const Type *parse_function_type(Parser *p) {
  uint32_t at = here(p);
  const Type *result = expect(p, '<') ? parse_part(p) : NULL;
  Slice members = {0};
  bool is_variadic = false;
  if (!result || !expect(p, '(') || !parse_members(p, &members, &is_variadic)) return NULL;
  if (!type_is_vague(result) && type_may_be(result, "llvm.func llvm.metadata llvm.label")) {
    return refuse(p, at, "invalid function result type: %T", result);
  }
  TypeList inputs = parser_types(p, members);
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (llvm_is_void(inputs.items[i]) || type_is_dialect(inputs.items[i], "llvm.func")) {
      return refuse(p, at, "invalid function argument type: %T", inputs.items[i]);
    }
  }
  return llvm_function_type(p->doc, result, inputs, is_variadic);
}

static const Type *make_struct(Document *doc, Type *type, StructForm form) {
  static const char *const spellings[2][STRUCT_RECURSIVE + 1] = {
      {"~(M)", "~packed (M)"}, {"~Q, (M)", "~Q, packed (M)", "Q, opaque", "Q"}};
  type->width = form;
  type->parameters = spellings[type->body != NULL][form];
  return make(doc, "llvm.struct", type);
}

// An identifier stands for one body in all of a chunk.
static const Type *identify(Parser *p, const Type *type, uint32_t at) {
  if (!type->body) return type;
  const Type *first = first_claim(p->doc, p->chunk, message(p->arena, "!%N", type->body), type);
  if (types_match(first, type)) return type;
  return refuse(p, at,
                type->width == STRUCT_OPAQUE ? "redeclaring defined struct as opaque"
                                             : "identified type already used with a different body",
                NULL);
}

static const Type *parse_struct(Parser *p) {
  uint32_t at = here(p);
  Type type = {0};
  if (!expect(p, '<')) return NULL;
  if (at_token(p, TOKEN_STRING)) {
    type.body = token_name(p);
    advance(p);
    if (accept(p, '>')) {
      // It names a struct around it, which has another spelling from each starting point.
      type.holds = HOLDS_INEXACT;
      return make_struct(p->doc, &type, STRUCT_RECURSIVE);
    }
    if (!expect(p, ',')) return NULL;
  }
  uint32_t body_at = here(p);
  if (accept_keyword(p, "opaque")) {
    if (!type.body) return refuse(p, body_at, "only identified structs can be opaque", NULL);
    return expect(p, '>') ? identify(p, make_struct(p->doc, &type, STRUCT_OPAQUE), body_at) : NULL;
  }
  StructForm form = accept_keyword(p, "packed") ? STRUCT_PACKED : STRUCT_PLAIN;
  if (!expect(p, '(')) return NULL;
  if (type.body) at = at_token(p, ')') ? body_at : here(p);
  Slice members = {0};
  if (!parse_members(p, &members, NULL)) return NULL;
  type.members = parser_types(p, members);
  for (uint32_t i = 0; i < members.count; i++) {
    if (is_storable(type.members.items[i])) continue;
    return refuse(p, at, "invalid LLVM structure element type: %T", type.members.items[i]);
  }
  return identify(p, make_struct(p->doc, &type, form), at);
}

static const Type *parse_target(Parser *p, Name *name) {
  const Attr *text = parse_dialect_attribute_body(p, name);
  if (!text) return NULL;
  return make(p->doc, "llvm.target", &(Type){.body = text->text, .holds = HOLDS_INEXACT});
}

static const Type *parse_after_keyword(Parser *p, Name *name) {
  enum { POINTER, STRUCT, ARRAY, FUNCTION, TARGET };
  Str keyword = type_keyword(name);
  switch (str_word_index("ptr struct array func target void token label metadata ppc_fp128 x86_amx",
                         keyword)) {
  case POINTER: return parse_pointer(p);
  case STRUCT: return parse_struct(p);
  case ARRAY: return parse_array(p);
  case FUNCTION: return parse_function_type(p);
  case TARGET: return parse_target(p, name);
  case NOT_FOUND: break;
  default: return type_intern(p->doc, &(Type){.kind = TYPE_DIALECT, .name = name});
  }
  uint32_t at = type_keyword_at(p, name);
  resume_at(p, at);
  if (at_type(p)) return refuse(p, at, "unexpected type, expected keyword", NULL);
  parse_error(p, CODE_INVALID_TYPE, at, "unknown LLVM type: %S", keyword);
  return NULL;
}

static const Type *parse_named(Parser *p, Name *name) {
  uint32_t count = p->types.count;
  const Type *type = parse_after_keyword(p, name);
  p->types.count = count;
  return type;
}

static const Type *parse_part(Parser *p) {
  if (at_type(p)) return parse_type(p);
  if (!at_token(p, TOKEN_IDENTIFIER)) return refuse(p, here(p), "expected valid keyword", NULL);
  if (!parser_enter(p)) return NULL;
  Name *name = intern(p->doc, message(p->arena, "%s%S", prefix, token_text(p)));
  advance(p);
  const Type *type = parse_named(p, name);
  parser_leave(p);
  return type;
}

// The old spelling had typed pointers and `!llvm.i32`, so there all types stay text.
bool llvm_parse_type(Parser *p, Name *name, const Type **type) {
  return p->doc->is_legacy || !type_keyword(name).length || (*type = parse_named(p, name));
}
