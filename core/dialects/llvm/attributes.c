// The hand-written syntax and the verifiers of the llvm dialect's attributes.
#include "dialects/llvm/llvm.h"
#include "ir/location.h"
#include "ir/print_value.h"

// A bound keeps the range's type, and as many bits as that has.
static const Attr *parse_bound(Parser *p, const Type *type) {
  const Attr *written;
  if (!parse_parameter(p, &(Parameter){.kind = PARAMETER_INTEGER}, &written)) return NULL;
  Attr bound = {.kind = ATTR_INTEGER, .holds = written->holds, .type = type, .text = written->text};
  uint32_t spare = type->width && type->width < 64 ? 64 - type->width : 0;
  bound.integer = (int64_t)((uint64_t)written->integer << spare) >> spare;
  return attr_intern(p->doc, &bound);
}

static bool parse_constant_range(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_INTEGER) return wrong_kind_of_type(p, at, str_of("builtin.integer"), type);
  return expect(p, ',') && (draft->parameters[0] = parse_bound(p, type)) && expect(p, ',') &&
         (draft->parameters[1] = parse_bound(p, type)) && expect(p, '>');
}

static void print_constant_range(Printer *printer, const Attr *const *parameters,
                                 const Type *type) {
  (void)type;
  put_format(printer, "<i%u", parameters[0]->type->width);
  for (uint32_t i = 0; i < 2; i++) {
    const Attr *bound = parameters[i];
    if (bound->text) {
      put_format(printer, ", %N", bound->text);
    } else {
      put_format(printer, ", %d", bound->integer);
    }
  }
  put(printer, ">");
}

// Its parser gives both bounds one width, which is all that MLIR's verifier asks.
static bool verify_constant_range(Parser *p, ValueDraft *draft) {
  return draft->parameters[0]->type == draft->parameters[1]->type ||
         value_error(p, draft, "expected lower and upper to have matching bitwidths");
}

static bool parse_tbaa_members(Parser *p, ValueDraft *draft) {
  Parameter members = {
      .kind = PARAMETER_ATTRIBUTE, .is_list = true, .value_name = str_of("llvm.tbaa_member")};
  return expect(p, '{') && parse_parameter(p, &members, &draft->parameters[0]) && expect(p, '}');
}

static void print_tbaa_members(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "{");
  for (uint32_t i = 0; i < parameters[0]->count && put_comma(printer, i); i++) {
    put_stripped_attribute(printer, parameters[0]->items[i]);
  }
  put(printer, "}");
}

static bool verify_alias_scope(Parser *p, ValueDraft *draft) {
  const Attr *id = draft->parameters[0];
  return id->kind == ATTR_STRING || id->kind == ATTR_DISTINCT ||
         value_error(p, draft, "id of an alias scope must be a StringAttr or a DistrinctAttr");
}

static bool verify_module_flag(Parser *p, ValueDraft *draft) {
  const Name *key = draft->parameters[1]->text;
  const Attr *value = draft->parameters[2];
  if (name_is(key, "CG Profile")) {
    bool ok = value->kind == ATTR_ARRAY;
    for (uint32_t i = 0; ok && i < value->count; i++) {
      ok = attr_is_dialect(value->items[i], "llvm.cgprofile_entry");
    }
    return ok ||
           value_error(p, draft, "'CG Profile' key expects an array of '#llvm.cgprofile_entry'");
  }
  if (name_is(key, "ProfileSummary")) {
    return attr_is_dialect(value, "llvm.profile_summary") ||
           value_error(p, draft,
                       "'ProfileSummary' key expects a '#llvm.profile_summary' attribute");
  }
  return value->kind == ATTR_INTEGER || value->kind == ATTR_STRING ||
         value_error(p, draft,
                     "only integer and string values are currently supported for unknown key '%A'",
                     draft->parameters[1]);
}

static bool verify_target_features(Parser *p, ValueDraft *draft) {
  const Attr *features = draft->parameters[0];
  for (uint32_t i = 0; features && i < features->count; i++) {
    Str feature = features->items[i]->text->str;
    if (!feature.length) return value_error(p, draft, "target features can not be null or empty");
    if (feature.text[0] != '+' && feature.text[0] != '-') {
      return value_error(p, draft, "target features must start with '+' or '-'");
    }
    if (str_find(feature, 0, ",") != NOT_FOUND) {
      return value_error(p, draft, "target features can not contain ','");
    }
  }
  return true;
}

static bool is_fused_location(const Attr *attr) {
  return attr->kind == ATTR_LOCATION && attr->variant == LOCATION_FUSED;
}

const Hook llvm_attribute_hooks[] = {
    {"#llvm.constant_range", .parse_value = parse_constant_range,
     .print_value = print_constant_range, .verify_value = verify_constant_range},
    {"LLVM_TBAAMemberAttrArray", .parse_value = parse_tbaa_members,
     .print_value = print_tbaa_members},
    {"#llvm.alias_scope", .verify_value = verify_alias_scope},
    {"#llvm.mlir.module_flag", .verify_value = verify_module_flag},
    {"#llvm.target_features", .verify_value = verify_target_features},
    {"llvm_fused_location", .accepts_attribute = is_fused_location},
    {0},
};
