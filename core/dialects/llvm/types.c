// The llvm dialect's types. Inside one another they are written without the `!llvm.`.
#include "dialects/llvm/llvm.h"
#include "ir/print_value.h"

static const char prefix[] = "llvm.";

static bool is_llvm_type(const Type *type) {
  return type->kind == TYPE_DIALECT && str_starts_with(type->name->str, prefix);
}

bool llvm_is_unsized(const Type *type) {
  return is_llvm_type(type) &&
         str_word_index("void label metadata token", type_keyword(type->name)) != NOT_FOUND;
}

// A `!ptr.ptr` into one of LLVM's address spaces.
static bool is_typed_by_llvm(const Type *type) {
  if (!type_wraps(type, "ptr.ptr")) return type_may_be(type, "ptr.ptr");
  return attr_implements(type_parameter(type, "memorySpace"), str_of("LLVMAddrSpaceAttrInterface"));
}

bool llvm_accepts_outer_type(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return type->signedness == SIGNLESS;
  case TYPE_FLOAT: return str_word_index("f32 f64 f16 bf16 f80 f128", type->name->str) != NOT_FOUND;
  case TYPE_VECTOR: return type->rank == 1;
  default: return is_llvm_type(type) || is_typed_by_llvm(type);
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

static bool is_storable(const Type *type) {
  return !llvm_is_unsized(type) && !type_is_dialect(type, "llvm.func");
}

bool llvm_is_float(const Type *type) {
  return (type->kind == TYPE_FLOAT && llvm_accepts_outer_type(type)) ||
         type_is_dialect(type, "llvm.ppc_fp128");
}

bool llvm_is_vector(const Type *type) {
  if (type->kind != TYPE_VECTOR || type->rank != 1) return false;
  const Type *element = type->element;
  return element->kind == TYPE_INTEGER
             ? element->signedness == SIGNLESS
             : llvm_is_float(element) || type_is_dialect(element, "llvm.ptr") ||
                   is_typed_by_llvm(element);
}

static bool is_scalable_vector(const Type *type) { return type->scalable; }

bool llvm_holds_string(const Type *type, const Attr *string) {
  if (!type_wraps(type, "llvm.array")) return type_may_be(type, "llvm.array");
  return type->element->kind == TYPE_INTEGER && type->element->width == 8 &&
         type_parameter_integer(type, "numElements") == string->text->str.length;
}

bool llvm_allows_use(const Type *type, TypeUse use) {
  if (!type_wraps(type, "llvm.target")) return true;
  Str name = type_parameter_string(type, "extTypeName");
  return str_starts_with(name, "spirv.") ||
         (use == USE_IN_GLOBAL && str_is(name, "amdgcn.named.barrier")) ||
         (use == USE_IN_MEMORY && str_is(name, "aarch64.svcount"));
}

static bool is_loadable(const Type *type) {
  if (type->kind != TYPE_DIALECT) return llvm_accepts_outer_type(type);
  return llvm_accepts_outer_type(type) && !llvm_is_void(type) &&
         !type_is_dialect(type, "llvm.func") && !type_parameter_integer(type, "opaque") &&
         llvm_allows_use(type, USE_IN_MEMORY);
}

// Building

const Type *llvm_void_type(Document *doc) { return make_type(doc, "llvm.void", NULL, 0); }

const Type *llvm_array_type(Document *doc, const Type *element, int64_t size) {
  return make_type(doc, "llvm.array",
                   PARAMETERS(attr_type(doc, element), integer_parameter(doc, size)));
}

const Type *llvm_struct_type(Document *doc, TypeList members) {
  return make_type(doc, "llvm.struct", PARAMETERS(NULL, types_parameter(doc, members)));
}

const Type *llvm_function_type(Document *doc, const Type *result, TypeList inputs,
                               bool is_variadic) {
  return make_type(doc, "llvm.func",
                   PARAMETERS(attr_type(doc, result), types_parameter(doc, inputs),
                              integer_parameter(doc, is_variadic)));
}

// A type inside another

static bool refuse_type(Parser *p) {
  if (at_type(p)) return syntax_error(p, here(p), "unexpected type, expected keyword");
  return refuse_mnemonic(p, "unknown LLVM type: %S");
}

// Any type, or one of the dialect's without its `!llvm.`.
static const Type *llvm_parse_inner_type(Parser *p) {
  if (at_type(p)) return parse_type(p);
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  if (!keyword) return NULL;
  const ValueDef *def = find_inner_type(p, prefix, keyword);
  if (def) return parse_inner_type(p, def, at);
  value_error_at(p, at, "unknown LLVM type: %N", keyword);
  return NULL;
}

static void llvm_put_inner_type(Printer *printer, const Type *type) {
  if (!type->def || !is_llvm_type(type) || name_is(type->name, "llvm.ppc_fp128") ||
      !llvm_accepts_type(type)) {
    put_type(printer, type);
  } else if (printer_enter(printer)) {
    put_str(printer, type_keyword(type->name));
    put_type_body(printer, type);
    printer_leave(printer);
  }
}

static bool push_inner_type(Parser *p) {
  const Type *type = llvm_parse_inner_type(p);
  if (type) VEC_PUSH(p->arena, p->attributes, attr_type(p->doc, type));
  return type;
}

static void put_inner_types(Printer *printer, const Attr *types) {
  for (uint32_t i = 0; types && i < types->count && put_comma(printer, i); i++) {
    llvm_put_inner_type(printer, types->items[i]->type);
  }
}

static bool parse_pretty_type(Parser *p, ValueDraft *draft) {
  return push_inner_type(p) && (draft->parameters[0] = VEC_POP(p->attributes));
}

static void print_pretty_type(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  llvm_put_inner_type(printer, parameters[0]->type);
}

// Arrays and functions

static bool verify_array(Parser *p, ValueDraft *draft) {
  const Type *element = draft->parameters[0]->type;
  return is_storable(element) || value_error(p, draft, "invalid array element type: %T", element);
}

// `i32, ptr, ...)`, as the types and whether there may be more.
static bool parse_function_types(Parser *p, ValueDraft *draft) {
  uint32_t first = p->attributes.count;
  bool is_variadic = false;
  if (!at_token(p, ')')) {
    do {
      if ((is_variadic = accept(p, TOKEN_ELLIPSIS))) break;
      if (!push_inner_type(p)) return false;
    } while (accept(p, ','));
  }
  draft->parameters[0] = pop_array(p, first);
  draft->parameters[1] = integer_parameter(p->doc, is_variadic);
  return expect(p, ')');
}

static void print_function_types(Printer *printer, const Attr *const *parameters,
                                 const Type *type) {
  (void)type;
  put_inner_types(printer, parameters[0]);
  if (parameters[1]->integer) put(printer, parameters[0]->count ? ", ..." : "...");
  put(printer, ")");
}

static bool verify_function(Parser *p, ValueDraft *draft) {
  const Type *result = draft->parameters[0]->type;
  if (!type_is_vague(result) && type_may_be(result, "llvm.func llvm.metadata llvm.label")) {
    return value_error(p, draft, "invalid function result type: %T", result);
  }
  const Attr *inputs = draft->parameters[1];
  for (uint32_t i = 0; i < inputs->count; i++) {
    const Type *input = inputs->items[i]->type;
    if (llvm_is_void(input) || type_is_dialect(input, "llvm.func")) {
      return value_error(p, draft, "invalid function argument type: %T", input);
    }
  }
  return true;
}

static void complete_function(Document *doc, Type *type) {
  (void)doc;
  type->results = (TypeList){&type->element, !llvm_is_void(type->element)};
}

// Target extension types

// Types, and then integers.
static bool parse_extension_parameters(Parser *p, ValueDraft *draft) {
  uint32_t types = p->attributes.count;
  uint32_t integers = p->integers.count;
  do {
    int64_t value;
    bool is_integer = at_integer(p);
    if (!is_integer && p->integers.count > integers) {
      return value_error_at(p, here(p), "failed to parse parameter list for target extension type");
    }
    if (!(is_integer ? parse_sized_integer(p, 32, true, &value) : push_inner_type(p))) {
      return value_follow_up(p, here(p),
                             "failed to parse parameter list for target extension type");
    }
    if (is_integer) VEC_PUSH(p->arena, p->integers, value);
  } while (accept(p, ','));
  draft->parameters[0] = pop_array(p, types);
  draft->parameters[1] = pop_integers(p, integers);
  return true;
}

static void print_extension_parameters(Printer *printer, const Attr *const *parameters,
                                       const Type *type) {
  (void)type;
  const Attr *types = parameters[0];
  const Attr *integers = parameters[1];
  for (uint32_t i = 0; types && i < types->count && put_comma(printer, i); i++) {
    put_type(printer, types->items[i]->type);
  }
  for (uint32_t i = 0; integers && i < integers->count && put_comma(printer, i || types); i++) {
    put_format(printer, "%d", integers->integers[i]);
  }
}

// Structs

enum { STRUCT_NAME, STRUCT_BODY, STRUCT_PACKED, STRUCT_OPAQUE };

// An identifier stands for one body in all of a chunk.
static bool identify(Parser *p, const ValueDraft *draft, uint32_t at) {
  const Attr *name = draft->parameters[STRUCT_NAME];
  if (!name) return true;
  const Type *type = type_of_def(p->doc, draft->def, draft->parameters);
  const Type *first = first_claim(p->doc, p->chunk, message(p->arena, "!%N", name->text), type);
  return types_match(first, type) ||
         value_error_at(p, at,
                        draft->parameters[STRUCT_OPAQUE]
                            ? "redeclaring defined struct as opaque"
                            : "identified type already used with a different body");
}

static bool parse_struct_body(Parser *p, ValueDraft *draft) {
  bool is_named = draft->parameters[STRUCT_NAME];
  uint32_t body_at = here(p);
  if (is_named && draft_is_inside_namesake(draft)) {
    return value_error_at(p, body_at, "identifier already used for an enclosing struct");
  }
  draft->parameters[STRUCT_PACKED] = integer_parameter(p->doc, accept_keyword(p, "packed"));
  if (!expect(p, '(')) return false;
  uint32_t at = !is_named ? draft->at : at_token(p, ')') ? body_at : here(p);
  uint32_t first = p->attributes.count;
  if (!at_token(p, ')')) {
    do {
      if (!push_inner_type(p)) return false;
    } while (accept(p, ','));
  }
  const Attr *body = draft->parameters[STRUCT_BODY] = pop_array(p, first);
  if (!expect(p, ')') || !expect(p, '>')) return false;
  for (uint32_t i = 0; i < body->count; i++) {
    if (is_storable(body->items[i]->type)) continue;
    return value_error_at(p, at, "invalid LLVM structure element type: %T", body->items[i]->type);
  }
  return identify(p, draft, at);
}

static bool parse_struct(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  if (at_token(p, TOKEN_STRING)) {
    draft->parameters[STRUCT_NAME] = parse_string_parameter(p);
    uint32_t end_at = here(p);
    if (accept(p, '>')) {
      return draft_is_inside_namesake(draft) ||
             value_error_at(p, end_at, "struct without a body only allowed in a recursive struct");
    }
    if (!expect(p, ',')) return false;
  }
  uint32_t at = here(p);
  if (!accept_keyword(p, "opaque")) return parse_struct_body(p, draft);
  if (!draft->parameters[STRUCT_NAME]) {
    return value_error_at(p, at, "only identified structs can be opaque");
  }
  draft->parameters[STRUCT_OPAQUE] = integer_parameter(p->doc, true);
  return expect(p, '>') && identify(p, draft, at);
}

static void print_struct(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  if (parameters[STRUCT_NAME]) {
    put_attribute(printer, parameters[STRUCT_NAME]);
    if (parameters[STRUCT_BODY] || parameters[STRUCT_OPAQUE]) put(printer, ", ");
  }
  if (parameters[STRUCT_OPAQUE]) put(printer, "opaque");
  if (parameters[STRUCT_BODY]) {
    put(printer, parameters[STRUCT_PACKED] ? "packed (" : "(");
    put_inner_types(printer, parameters[STRUCT_BODY]);
    put(printer, ")");
  }
  put(printer, ">");
}

// One that only names a struct around it has another spelling from each starting point.
static void complete_struct(Document *doc, Type *type) {
  (void)doc;
  const Attr *const *parameters = type->parameters->items;
  if (!parameters[STRUCT_BODY] && !parameters[STRUCT_OPAQUE]) type->holds |= HOLDS_INEXACT;
}

const Hook llvm_type_hooks[] = {
    {"LLVM.isCompatibleOuterType", .accepts_type = llvm_accepts_outer_type},
    {"LLVM.isCompatibleFloatingPointType", .accepts_type = llvm_is_float},
    {"LLVM.isCompatibleVectorType", .accepts_type = llvm_is_vector},
    {"LLVM.isScalableVectorType", .accepts_type = is_scalable_vector},
    {"LLVM.isLoadableType", .accepts_type = is_loadable},
    {"LLVM.LLVMTokenType", .value_name = "llvm.token"},
    {"LLVM.LLVMVoidType", .value_name = "llvm.void"},
    {"llvm", .refuse_type = refuse_type},
    {"custom<PrettyLLVMType>", .parse_value = parse_pretty_type, .print_value = print_pretty_type},
    {"custom<FunctionTypes>", .parse_value = parse_function_types,
     .print_value = print_function_types},
    {"custom<ExtTypeParams>", .parse_value = parse_extension_parameters,
     .print_value = print_extension_parameters},
    {"!llvm.array", .verify_value = verify_array},
    {"!llvm.func", .verify_value = verify_function, .complete_type = complete_function},
    {"!llvm.struct", .parse_value = parse_struct, .print_value = print_struct,
     .complete_type = complete_struct},
    {0},
};
