// The targets that other dialects give a gpu.module or a gpu.binary, and what they ask of its ops.
#include "dialects/gpu/gpu.h"
#include "parse/value_syntax.h"

// `<#gpu.select_object<0>>`. Left out, it selects the first object.
static bool parse_offloading_handler(Parser *p, Directive *directive) {
  if (!accept(p, '<')) {
    give_attribute(p, directive, 0, make_attribute(p->doc, "gpu.select_object", NULL, 0), 0);
    return true;
  }
  uint32_t at = here(p);
  const Attr *handler = parse_attribute(p, NULL);
  give_attribute(p, directive, 0, handler, at);
  return handler && expect(p, '>');
}

static void print_offloading_handler(Printer *p, const PrintedDirective *directive) {
  const Attr *handler = held_attribute(p, directive, 0);
  if (handler &&
      (!attr_is_dialect(handler, "gpu.select_object") || attr_parameter(handler, "target")))
    put_format(p, "<%A>", handler);
}

// The targets

// An optional string that is written, but empty.
static bool is_empty(const ValueDraft *draft, const char *name) {
  const Attr *value = draft_parameter(draft, name);
  return value && !value->text->str.length;
}

static bool verify_nvvm_target(Parser *p, ValueDraft *draft) {
  const Attr *level = draft_parameter(draft, "O");
  if (level && (level->integer < 0 || level->integer > 3)) {
    return value_error(p, draft, "The optimization level must be a number between 0 and 3.");
  }
  if (is_empty(draft, "triple")) return value_error(p, draft, "The target triple cannot be empty.");
  if (is_empty(draft, "chip")) return value_error(p, draft, "The target chip cannot be empty.");
  const Attr *link = draft_parameter(draft, "link");
  for (uint32_t i = 0; link && i < link->count; i++) {
    if (link->items[i]->kind == ATTR_STRING) continue;
    return value_error(p, draft, "All the elements in the `link` array must be strings.");
  }
  return true;
}

// MLIR has verifiers for these targets, but its parser does not run them.
static bool accept_target(Parser *p, ValueDraft *draft) {
  (void)p;
  (void)draft;
  return true;
}

// NVVM's chips

// The number at the start of `text`, or a large one if it has too many digits.
static uint32_t version_in(Str text) {
  uint32_t version = 0;
  for (uint32_t i = 0; i < text.length && is_digit(text.text[i]) && version < UINT16_MAX; i++)
    version = version * 10 + hex_digit_value(text.text[i]);
  return version;
}

// What follows `sm_` in the chip of an `#nvvm.target` that asks to be verified; else empty.
static Str verified_chip(const Attr *target) {
  if (!attr_is_dialect(target, "nvvm.target") || !attr_parameter_integer(target, "verifyTarget"))
    return str_of("");
  Str chip = attr_parameter_string(target, "chip");
  chip = str_slice(chip, chip.length < 3 ? chip.length : 3, chip.length);
  return chip.length && is_digit(chip.text[0]) ? chip : str_of("");
}

static bool verify_module(Verifier *v, Op *op) {
  const Attr *targets = op_attribute(op, "targets");
  for (uint32_t i = 0; targets && i < targets->count; i++) {
    Str chip = verified_chip(targets->items[i]);
    if (chip.length && version_in(chip) < 20)
      return bare_error(v, op, "Minimum NVVM target SM version is sm_20");
  }
  return true;
}

// NVVMRequiresSM gives the least version. NVVMRequiresSMa lists those whose `a` chips will do.
static bool chip_meets(Str chip, const Step *requirement) {
  if (str_is(requirement->name, "NVVMRequiresSM"))
    return version_in(chip) >= version_in(requirement->arguments);
  for (Str rest = requirement->arguments, word; (word = str_next_word(&rest)).length;)
    if (version_in(word) == version_in(chip)) return chip.text[chip.length - 1] == 'a';
  return false;
}

// MLIR has each gpu.module look for such ops. Here each op looks at the modules around it.
static bool verify_chip(Verifier *v, Op *op) {
  for (const Op *module = op; (module = op_ancestor_named(module, "gpu.module"));) {
    const Attr *targets = op_attribute(module, "targets");
    for (uint32_t i = 0; attr_is(targets, ATTR_ARRAY) && i < targets->count; i++) {
      Str chip = verified_chip(targets->items[i]);
      if (!chip.length || chip_meets(chip, v->step)) continue;
      return op_error(v, "is not supported on %S",
                      attr_parameter_string(targets->items[i], "chip"));
    }
  }
  return true;
}

#define TARGET "gpu::TargetAttrInterface TargetAttrInterface"

const Hook gpu_target_hooks[] = {
    {"gpu.OffloadingHandler", .parse_directive = parse_offloading_handler,
     .print_directive = print_offloading_handler},
    {"gpu.module", .verify = verify_module},
    {"NVVMRequiresSM|NVVMRequiresSMa", .verify = verify_chip, .guards_nothing = true},
    {"#nvvm.target", .verify_value = verify_nvvm_target, .interfaces = TARGET},
    {"#rocdl.target", .verify_value = accept_target, .interfaces = TARGET},
    {"#xevm.target", .verify_value = accept_target, .interfaces = TARGET},
    {"#spirv.target_env", .interfaces = TARGET},
    {0},
};
