// gpu.func, gpu.launch_func, and the checks that tie a launch to its kernel.
#include "dialects/gpu/gpu.h"
#include "symbols/lookup.h"
#include "symbols/uses.h"
#include "verify/functions.h"

static bool has_flag(const Op *op, const char *name) {
  return attr_is(op_attribute(op, name), ATTR_UNIT);
}

// Attributions

static bool parse_attribution_list(Parser *p, const char *keyword, const char *dictionaries,
                                   unsigned parts, Slice *arguments) {
  Slice added;
  if (!accept_keyword(p, keyword)) return true;
  if (!parse_arguments(p, '(', ARGUMENT_TYPE | parts, &added)) return false;
  take_arguments(p, added, dictionaries);
  arguments->count += added.count;
  return true;
}

bool gpu_parse_attributions(Parser *p, unsigned parts, Slice *arguments) {
  uint32_t first = arguments->count;
  if (!parse_attribution_list(p, "workgroup", "workgroup_attrib_attrs", parts, arguments))
    return false;
  add_attribute(p, "workgroup_attributions",
                attr_integer(p->doc, type_integer(p->doc, 64), arguments->count - first));
  return parse_attribution_list(p, "private", "private_attrib_attrs", parts, arguments);
}

static void put_attribution_list(Printer *p, const char *keyword, ValueList buffers,
                                 const Attr *dictionaries) {
  if (!buffers.count) return;
  put_format(p, " %s(", keyword);
  for (uint32_t i = 0; i < buffers.count && put_comma(p, i); i++) {
    put_format(p, "%v : %t", buffers.items[i], buffers.items[i]->type);
    if (dictionaries && i < dictionaries->count) put_optional_dictionary(p, dictionaries->items[i]);
  }
  put(p, ")");
}

void gpu_put_attributions(Printer *p, const Op *op, uint32_t first) {
  ValueList all = values_after(op_entry_block(op, 0)->arguments, first);
  uint32_t shared = gpu_workgroup_count(op);
  bool is_function = op_has(op, TRAIT_FUNCTION);
  put_attribution_list(p, "workgroup", (ValueList){all.items, shared},
                       is_function ? op_attribute(op, "workgroup_attrib_attrs") : NULL);
  put_attribution_list(p, "private", values_after(all, shared),
                       is_function ? op_attribute(op, "private_attrib_attrs") : NULL);
}

bool gpu_verify_attributions(Verifier *v, const Op *op, uint32_t first) {
  ValueList all = values_after(op_entry_block(op, 0)->arguments, first);
  for (uint32_t i = 0; i < all.count; i++) {
    const Type *type = all.items[i]->type;
    const char *space = i < gpu_workgroup_count(op) ? "workgroup" : "private";
    if (type->kind != TYPE_MEMREF || type->unranked)
      return op_error(v, "expected memref type in attribution");
    if (attr_is_dialect(type->memory_space, "gpu.address_space") &&
        !attr_is_case(type->memory_space, space))
      return op_error(v, "expected memory space %s in attribution", space);
  }
  return true;
}

// gpu.func

static bool parse_func(Parser *p) {
  Signature signature;
  uint32_t at;
  if (!parse_named_signature(p, &signature, &at)) return false;
  Slice arguments = signature.arguments;
  if (arguments.count && !p->arguments.items[arguments.first].operand.name) {
    return custom_error(p, at, "gpu.func requires named arguments");
  }
  if (!gpu_parse_attributions(p, ARGUMENT_ATTRIBUTES, &arguments)) return false;
  accept_unit_keyword(p, "kernel", "gpu.kernel");
  return parse_attributes_clause(p) && parse_region(p, arguments, false);
}

static void print_func(Printer *p, const Op *op) {
  const Type *type = op->rare->function_type;
  put(p, " ");
  put_symbol_name(p, op, "sym_name");
  put_signature(p, op, type->members, false, type->results);
  gpu_put_attributions(p, op, type->members.count);
  if (has_flag(op, "gpu.kernel")) put(p, " kernel");
  put_function_attributes(
      p, op, "gpu.kernel workgroup_attributions workgroup_attrib_attrs private_attrib_attrs");
  put_function_body(p, op);
}

static bool verify_func_type(Verifier *v, Op *op) {
  return !has_flag(op, "gpu.kernel") || !op->rare->function_type->results.count ||
         op_error(v, "expected void return type for kernel function");
}

static bool verify_func_body(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  if (!entry) return op_error(v, "expected body with at least one block");
  TypeList inputs = op->rare->function_type->members;
  int64_t wanted = (int64_t)inputs.count + gpu_workgroup_count(op);
  if (entry->arguments.count < wanted)
    return op_error(v, "expected at least %d arguments to body region", wanted);
  for (uint32_t i = 0; i < inputs.count; i++) {
    const Type *type = entry->arguments.items[i]->type;
    if (types_match(type, inputs.items[i])) continue;
    return op_error(v, "expected body region argument #%u to be of type %T, got %T", i,
                    inputs.items[i], type);
  }
  return gpu_verify_attributions(v, op, inputs.count);
}

static bool verify_return(Verifier *v, Op *op) {
  // It takes the nearest function around it, which need not be its parent.
  const Op *function = op_ancestor_named(op, "gpu.func");
  if (!function) return true;
  const Type *type = function_signature(function);
  if (!type) return true;
  if (type->results.count != op->operands.count) {
    op_error(v, "expected %u result operands", type->results.count);
    return add_note(v, function, "return type declared here");
  }
  for (uint32_t i = 0; i < op->operands.count; i++) {
    if (types_match(op_operand_type(op, i), type->results.items[i])) continue;
    return op_error(v, "unexpected type `%T' for operand #%u", op_operand_type(op, i), i);
  }
  return true;
}

// gpu.launch_func

// `: i32`, the type of all its sizes. Left out, that is `index`.
static bool parse_size_type(Parser *p, Directive *directive) {
  enum { GRID_TYPE, CLUSTER_X, CLUSTER_TYPES };
  const Type *type = accept(p, ':') ? parse_type(p) : type_index(p->doc);
  if (!type) return false;
  give_type(p, directive, GRID_TYPE, type);
  for (uint32_t i = 0; i < 3 && given_operand_count(directive, CLUSTER_X); i++)
    give_type(p, directive, CLUSTER_TYPES + i, type);
  return true;
}

static void print_size_type(Printer *p, const PrintedDirective *directive) {
  const Type *type = held_type(directive, 0);
  if (type->kind != TYPE_INDEX) put_format(p, ": %t", type);
}

// `args(%a : i32, %b : f32)`
static bool parse_kernel_arguments(Parser *p, Directive *directive) {
  if (!accept_keyword(p, "args")) return true;
  if (!expect_in(p, '(', " in argument list")) return false;
  for (bool more = !at_token(p, ')'); more; more = accept(p, ',')) {
    Operand operand;
    const Type *type = parse_operand(p, &operand) && expect(p, ':') ? parse_type(p) : NULL;
    if (!type) return false;
    give_operand(p, directive, 0, operand);
    give_type(p, directive, 1, type);
  }
  return expect_in(p, ')', " in argument list");
}

static void print_kernel_arguments(Printer *p, const PrintedDirective *directive) {
  ValueList arguments = held_values(directive, 0);
  if (!arguments.count) return;
  put(p, "args(");
  for (uint32_t i = 0; i < arguments.count && put_comma(p, i); i++)
    put_format(p, "%v : %t", arguments.items[i], arguments.items[i]->type);
  put(p, ")");
}

static bool verify_launch(Verifier *v, Op *op) {
  const Op *module = op_ancestor_named(op, "builtin.module");
  if (!module) return op_error(v, "expected to belong to a module");
  if (op_is_certain(module) && !has_flag(module, "gpu.container_module")) {
    return op_error(v, "expected the closest surrounding module to have the "
                       "'gpu.container_module' attribute");
  }
  ValueList x = op_values(op, "clusterSizeX");
  ValueList y = op_values(op, "clusterSizeY");
  ValueList z = op_values(op, "clusterSizeZ");
  return !x.count || !y.count || !z.count ||
         (types_match(x.items[0]->type, y.items[0]->type) &&
          types_match(x.items[0]->type, z.items[0]->type)) ||
         op_error(v, "expects types of the cluster dimensions must be the same");
}

static bool verify_kernel_arguments(Verifier *v, const Op *launch, const Op *kernel) {
  const Type *type = op_is(kernel, "gpu.func") ? function_signature(kernel) : NULL;
  if (!type) return true;
  ValueList arguments = op_values(launch, "kernelOperands");
  // Sizes that overrun the operands leave none, and get an error of their own.
  if (!arguments.count && !op_is_well_formed(v, v->op)) return true;
  if (arguments.count != type->members.count) {
    return op_error(v, "got %u kernel operands but expected %u", arguments.count,
                    type->members.count);
  }
  for (uint32_t i = 0; i < arguments.count; i++) {
    if (types_match(arguments.items[i]->type, type->members.items[i])) continue;
    return op_error(v, "type of function argument %u does not match", i);
  }
  return true;
}

// Neither the launch, which is `v->op`, nor its kernel has been verified yet.
static bool verify_kernel(Verifier *v, Op *launch) {
  Op *module = op_parent(op_parent(launch));
  const Attr *path = op_attribute(v->op, "kernel");
  if (!op_is_sound(v->op) || !attr_is(path, ATTR_REFERENCE)) return true;
  const Op *container = table_find(v->doc, module, path->names[0]);
  if (op_is(container, "gpu.binary")) return true;
  // The lookup starts at the module. Unless a table lies between, it is also the launch's own.
  const Op *kernel = lookup_for_verifier(v->doc, module, path, SCOPE_NEAREST, NULL);
  if (!op_has(op_parent(v->op), TRAIT_SYMBOL_TABLE)) {
    verify_lookup(v, path, SCOPE_MODULE, "FunctionOpInterface");
  }
  if (!op_is(container, "gpu.module")) {
    return op_error(v, "kernel %s '%N' is undefined", container ? "module" : "container",
                    path->names[0]);
  }
  if (!kernel) return op_error(v, "kernel function '%A' is undefined", path);
  if (!op_has(kernel, TRAIT_FUNCTION)) {
    op_error(v, "referenced kernel '%A' is not a function", path);
    return add_note(v, kernel, "see the kernel definition here");
  }
  if (op_is_sound(kernel) && !has_flag(kernel, "gpu.kernel")) {
    return op_error(v, "kernel function is missing the 'gpu.kernel' attribute");
  }
  return verify_kernel_arguments(v, v->op, kernel);
}

static bool verify_container(Verifier *v, Op *module) {
  if (!op_is(module, "builtin.module")) {
    return bare_error(
        v, module, "expected 'gpu.container_module' attribute to be attached to 'builtin.module'");
  }
  // A step for one launch, which can be run again to try a fix.
  static const Step launch_step =
      HOOK_STEP(PHASE_DIALECT_ATTRIBUTE, "the gpu.container_module attribute", verify_kernel);
  v->step = &launch_step;
  const Name *launch = intern_text(v->doc, "gpu.launch_func");
  bool ok = true;
  for (uint32_t i = module->index + 1; ok && i <= module->last_inside; i++) {
    v->op = v->doc->ops.items[i];
    if (v->op->info->name == launch && op_parent(op_parent(v->op)) == module) {
      ok = verify_kernel(v, v->op);
    }
  }
  v->op = module;
  return ok;
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Name *name = attribute->name;
  const Attr *value = attribute->value;
  if (name_is(name, "gpu.container_module") && value->kind == ATTR_UNIT)
    return verify_container(v, op);
  if (str_word_index("gpu.known_block_size gpu.known_grid_size gpu.known_cluster_size",
                     name->str) == NOT_FOUND) {
    return true;
  }
  if (value->kind != ATTR_DENSE_ARRAY || !type_is_signless(value->type, 32)) {
    return op_error(v, "%N must be a dense i32 array", name);
  }
  return value->count == 3 || op_error(v, "%N must contain exactly 3 elements", name);
}

static const char *excuse_launch(Document *doc, const Use *use) {
  // A compiled binary does not list its kernels.
  if (op_is(use_path(doc, use).last, "gpu.binary")) return NULL;
  return "MLIR 22 checks a launch only where it stands directly in a function of the container "
         "module, so mlir-opt accepts this one.";
}

const Hook gpu_kernel_hooks[] = {
    {"gpu", .verify_attribute = verify_attribute},
    {"gpu.func", parse_func, .print = print_func, .verify_function_type = verify_func_type,
     .verify_function_body = verify_func_body},
    {"gpu.return", .verify = verify_return},
    {"gpu.launch_func", .verify = verify_launch, .excuse_reference = excuse_launch},
    {"gpu.LaunchDimType", .parse_directive = parse_size_type, .print_directive = print_size_type},
    {"gpu.LaunchFuncOperands", .parse_directive = parse_kernel_arguments,
     .print_directive = print_kernel_arguments},
    {0},
};
