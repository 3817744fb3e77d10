// The spirv dialect's attributes that have no records in MLIR.
#include "dialects/spirv/spirv.h"
#include "ir/print_value.h"

static bool refuse_attribute(Parser *p) {
  return refuse_mnemonic(p, "unknown SPIR-V attribute kind: %S");
}

static const Attr *parse_case(Parser *p, const char *attribute, const char *problem) {
  return spirv_parse_case(p, attribute, here(p), problem);
}

// #spirv.vce<v1.0, [Shader], [SPV_KHR_8bit_storage]>

static const Attr *parse_cases(Parser *p, const char *attribute, const char *problem) {
  uint32_t first = p->attributes.count;
  if (!expect(p, '[')) return NULL;
  for (bool more = !at_token(p, ']'); more; more = accept(p, ',')) {
    const Attr *each = parse_case(p, attribute, problem);
    if (!each) return NULL;
    VEC_PUSH(p->arena, p->attributes, each);
  }
  return expect(p, ']') ? pop_array(p, first) : NULL;
}

static bool parse_triple(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Name *version = parse_any_keyword(p);
  if (!version || !expect(p, ',')) return false;
  parameters[0] = make_enum_attribute(p->doc, "spirv.version", version->str);
  return (parameters[0] || value_error_at(p, at, "unknown version: %N", version)) &&
         (parameters[1] = parse_cases(p, "spirv.capability", "unknown capability: %N")) &&
         expect(p, ',') && (parameters[2] = parse_cases(p, "spirv.ext", "unknown extension: %N")) &&
         expect(p, '>');
}

static void print_triple(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%S", attr_case(parameters[0]));
  for (uint32_t list = 1; list <= 2; list++) {
    put(printer, ", [");
    for (uint32_t i = 0; i < parameters[list]->count && put_comma(printer, i); i++) {
      put_str(printer, attr_case(parameters[list]->items[i]));
    }
    put(printer, "]");
  }
  put(printer, ">");
}

// #spirv.target_env<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>

enum { TARGET_TRIPLE, TARGET_API, TARGET_VENDOR, TARGET_DEVICE, TARGET_ID, TARGET_LIMITS };

static const Attr *parse_named(Parser *p, const char *name) {
  uint32_t at = here(p);
  const Attr *attr = parse_attribute(p, NULL);
  return !attr || attr_is_dialect(attr, name) || refuse_attribute_kind(p, at) ? attr : NULL;
}

// The case `Unknown` is the default.
static bool parse_detail(Parser *p, const Attr **detail, const char *attribute,
                         const char *problem) {
  const Attr *value = parse_case(p, attribute, problem);
  if (!attr_is_case(value, "Unknown")) *detail = value;
  return value;
}

static bool parse_device(Parser *p, const Attr **parameters) {
  if (!parse_detail(p, &parameters[TARGET_VENDOR], "spirv.vendor", "unknown vendor: %N"))
    return false;
  if (!accept(p, ':')) return true;
  if (!parse_detail(p, &parameters[TARGET_DEVICE], "spirv.device_type", "unknown device type: %N"))
    return false;
  if (!accept(p, ':')) return true;
  int64_t id;
  if (!parse_sized_integer(p, 32, true, &id)) return false;
  parameters[TARGET_ID] = integer_parameter(p->doc, id);
  return true;
}

static bool parse_target(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  if (!expect(p, '<') || !(parameters[TARGET_TRIPLE] = parse_named(p, "spirv.vce")) ||
      !expect(p, ',')) {
    return false;
  }
  if (accept_keyword(p, "api") &&
      !(expect(p, '=') &&
        parse_detail(p, &parameters[TARGET_API], "spirv.client_api", "unknown client API: %N") &&
        expect(p, ','))) {
    return false;
  }
  if (at_token(p, TOKEN_IDENTIFIER) && !(parse_device(p, parameters) && expect(p, ',')))
    return false;
  return (parameters[TARGET_LIMITS] = parse_named(p, "spirv.resource_limits")) && expect(p, '>');
}

static void print_target(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A", parameters[TARGET_TRIPLE]);
  if (parameters[TARGET_API]) put_format(printer, ", api=%S", attr_case(parameters[TARGET_API]));
  if (parameters[TARGET_VENDOR]) {
    put_format(printer, ", %S", attr_case(parameters[TARGET_VENDOR]));
    if (parameters[TARGET_DEVICE]) put_format(printer, ":%S", attr_case(parameters[TARGET_DEVICE]));
    if (parameters[TARGET_DEVICE] && parameters[TARGET_ID])
      put_format(printer, ":%d", parameters[TARGET_ID]->integer);
  }
  put_format(printer, ", %A>", parameters[TARGET_LIMITS]);
}

// #spirv.interface_var_abi<(0, 1), Uniform>

static const Attr *parse_number(Parser *p, const char *problem) {
  uint32_t at = here(p);
  int64_t value = 0;
  bool ok =
      at_integer(p) ? parse_sized_integer(p, 32, true, &value) : value_error_at(p, at, problem);
  return ok ? integer_parameter(p->doc, value) : NULL;
}

static bool parse_interface(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  return expect(p, '<') && expect(p, '(') &&
         (parameters[0] = parse_number(p, "missing descriptor set")) && expect(p, ',') &&
         (parameters[1] = parse_number(p, "missing binding")) && expect(p, ')') &&
         (!accept(p, ',') ||
          (parameters[2] = parse_case(p, "spirv.storage_class", "unknown storage class: %N"))) &&
         expect(p, '>');
}

static void print_interface(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<(%d, %d)", parameters[0]->integer, parameters[1]->integer);
  if (parameters[2]) put_format(printer, ", %S", attr_case(parameters[2]));
  put(printer, ">");
}

const Hook spirv_attribute_hooks[] = {
    {"spirv.VerCapExtAttr", .value_name = "spirv.vce"},
    {"spirv", .refuse_attribute = refuse_attribute},
    {"#spirv.vce", .parse_value = parse_triple, .print_value = print_triple},
    {"#spirv.target_env", .parse_value = parse_target, .print_value = print_target},
    {"#spirv.interface_var_abi", .parse_value = parse_interface, .print_value = print_interface},
    {0},
};
