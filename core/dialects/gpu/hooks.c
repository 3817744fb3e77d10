// The gpu dialect: kernels, and their launches.
#include "ods/values.h"
#include "parse/directive.h"
#include "symbols/lookup.h"
#include "verify/functions.h"

static bool has_flag(const Op *op, const char *name) {
  return attr_is(op_attribute(op, name), ATTR_UNIT);
}

// gpu.func

// `workgroup(...)` or `private(...)`: further arguments of the body.
static bool parse_attributions(Parser *p, const char *keyword, const char *name, Slice *arguments) {
  Slice added;
  if (!accept_keyword(p, keyword)) return true;
  if (!parse_arguments(p, '(', ARGUMENT_TYPE | ARGUMENT_ATTRIBUTES, &added)) return false;
  take_arguments(p, added, name);
  arguments->count += added.count;
  return true;
}

static bool parse_func(Parser *p) {
  Signature signature;
  uint32_t at;
  if (!parse_named_signature(p, &signature, &at)) return false;
  Slice arguments = signature.arguments;
  if (arguments.count && !p->arguments.items[arguments.first].operand.name) {
    return custom_error(p, at, "gpu.func requires named arguments");
  }
  if (!parse_attributions(p, "workgroup", "workgroup_attrib_attrs", &arguments)) return false;
  add_attribute(
      p, "workgroup_attributions",
      attr_integer(p->doc, type_integer(p->doc, 64), arguments.count - signature.inputs.count));
  if (!parse_attributions(p, "private", "private_attrib_attrs", &arguments)) return false;
  accept_unit_keyword(p, "kernel", "gpu.kernel");
  return parse_attributes_clause(p) && parse_region(p, arguments, false);
}

static bool verify_func_type(Verifier *v, Op *op) {
  return !has_flag(op, "gpu.kernel") || !op->function_type->results.count ||
         op_error(v, "expected void return type for kernel function");
}

static bool verify_attribution(Verifier *v, const Type *type, const char *space) {
  if (type->kind != TYPE_MEMREF || type->unranked) {
    return op_error(v, "expected memref type in attribution");
  }
  return !attr_is_dialect(type->memory_space, "gpu.address_space") ||
         attr_is_case(type->memory_space, space) ||
         op_error(v, "expected memory space %s in attribution", space);
}

static bool verify_func_body(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  if (!entry) return op_error(v, "expected body with at least one block");
  TypeList inputs = op->function_type->members;
  uint32_t first_private = inputs.count + (uint32_t)op_integer(op, "workgroup_attributions");
  if (entry->arguments.count < first_private || entry->arguments.count < inputs.count) {
    return op_error(v, "expected at least %u arguments to body region", first_private);
  }
  for (uint32_t i = 0; i < entry->arguments.count; i++) {
    const Type *type = entry->arguments.items[i]->type;
    if (i >= inputs.count) {
      if (!verify_attribution(v, type, i < first_private ? "workgroup" : "private")) return false;
    } else if (!types_match(type, inputs.items[i])) {
      return op_error(v, "expected body region argument #%u to be of type %T, got %T", i,
                      inputs.items[i], type);
    }
  }
  return true;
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

// gpu.launch_func

// Its operands, in the order in which it holds them.
enum {
  DEPENDENCIES,
  GRID,
  BLOCK = GRID + 3,
  CLUSTER = BLOCK + 3,
  SHARED_MEMORY = CLUSTER + 3,
  ARGUMENTS,
  STREAM,
  GROUP_COUNT
};

static bool parse_group(Parser *p, Slice *group, bool is_optional) {
  if (is_optional && !at_token(p, TOKEN_VALUE)) return true;
  Operand operand;
  if (!parse_operand(p, &operand)) return false;
  if (!group->count++) group->first = p->operands.count;
  VEC_PUSH(p->arena, p->operands, operand);
  return true;
}

// `in (%x, %y, %z)`
static bool parse_sizes(Parser *p, Slice *groups, bool is_optional) {
  if (!expect_keyword(p, "in")) return false;
  for (int i = 0; i < 3; i++) {
    if (!expect(p, i ? ',' : '(') || !parse_group(p, &groups[i], is_optional)) return false;
  }
  return expect(p, ')');
}

// `%a : i32`. The type goes on `p->types`. If they are optional, both may be left out.
static bool parse_typed_operand(Parser *p, Slice *group, bool is_optional) {
  if (!parse_group(p, group, is_optional) || !expect(p, ':')) return false;
  if (!group->count) return true;
  const Type *type = parse_type(p);
  if (type) VEC_PUSH(p->arena, p->types, type);
  return type != NULL;
}

static bool parse_kernel_arguments(Parser *p, Slice *group) {
  if (!accept_keyword(p, "args")) return true;
  if (!expect_in(p, '(', " in argument list")) return false;
  if (accept(p, ')')) return true;
  do {
    if (!parse_typed_operand(p, group, false)) return false;
  } while (accept(p, ','));
  return expect_in(p, ')', " in argument list");
}

static bool parse_async(Parser *p, Slice *dependencies, const Type *token) {
  uint32_t at = here(p);
  if (accept_keyword(p, "async")) {
    if (current_op(p)->range.from == op_name_at(p)) {
      return custom_error(p, at, "needs to be named when marked 'async'");
    }
    add_result(p, token);
  }
  return !at_token(p, '[') || parse_operands(p, '[', dependencies);
}

static bool parse_launch(Parser *p) {
  Document *doc = p->doc;
  Slice groups[GROUP_COUNT] = {{0}};
  const Type *token = make_type(doc, "gpu.async.token", NULL, 0);
  if (!parse_async(p, &groups[DEPENDENCIES], token)) return false;
  uint32_t stream_type = p->types.count;
  if (accept(p, '<') && !(parse_typed_operand(p, &groups[STREAM], true) && expect(p, '>')))
    return false;
  if (!parse_attribute_of_kind(p, "kernel", ATTR_REFERENCE, NULL) ||
      (accept_keyword(p, "clusters") && !parse_sizes(p, &groups[CLUSTER], true)) ||
      !expect_keyword(p, "blocks") || !parse_sizes(p, &groups[GRID], false) ||
      !expect_keyword(p, "threads") || !parse_sizes(p, &groups[BLOCK], false)) {
    return false;
  }
  const Type *size_type = accept(p, ':') ? parse_type(p) : type_index(doc);
  if (!size_type || (accept_keyword(p, "dynamic_shared_memory_size") &&
                     !parse_group(p, &groups[SHARED_MEMORY], true))) {
    return false;
  }
  uint32_t argument_types = p->types.count;
  if (!parse_kernel_arguments(p, &groups[ARGUMENTS]) || !parse_attr_dict(p)) return false;

  int64_t sizes[GROUP_COUNT];
  for (uint32_t i = 0; i < GROUP_COUNT; i++) {
    sizes[i] = groups[i].count;
    if (i >= ARGUMENTS) {
      Slice types = {i == STREAM ? stream_type : argument_types, groups[i].count};
      resolve_operands(p, groups[i], parser_types(p, types), op_name_at(p));
    } else {
      resolve_operands_as(p, groups[i],
                          i == DEPENDENCIES    ? token
                          : i == SHARED_MEMORY ? type_integer(doc, 32)
                                               : size_type);
    }
  }
  add_operand_segments(p, sizes, GROUP_COUNT);
  return true;
}

static bool verify_launch(Verifier *v, Op *op) {
  const Op *module = op_ancestor_named(op, "builtin.module");
  if (!module) return op_error(v, "expected to belong to a module");
  if (!(module->flags & OP_DAMAGED) && !has_flag(module, "gpu.container_module")) {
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

const Hook gpu_hooks[] = {
    {"gpu", .verify_attribute = verify_attribute},
    {"gpu.func", .parse = parse_func, .verify_function_type = verify_func_type,
     .verify_function_body = verify_func_body},
    {"gpu.OffloadingHandler", .parse_directive = parse_offloading_handler},
    {"gpu.return", .verify = verify_return},
    {"gpu.launch_func", .parse = parse_launch, .verify = verify_launch},
    {0},
};
