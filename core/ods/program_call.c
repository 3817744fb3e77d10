// Compiles a call in the verifier language: what its name and its `<Class>` stand for.
#include "ods/program_compiler.h"

#define X(constant, name, least, most) name " "
static const char builtin_names[] = BUILTINS(X);
#undef X
#define X(constant, name, least, most) {least, most},
static const struct { uint8_t least, most; } argument_counts[] = {BUILTINS(X)};
#undef X

static void find_builtin(Compiler *c, Node *call) {
  static const char *const patterns[] = {"get%ss", "getNum%ss", "get%s", "get%sTypes"};
  static const char *const parts[] = {"Operand", "Result", "Region", "Argument", "Input"};
  uint32_t found = str_word_index(builtin_names, call->name);
  if (str_is(call->name, "isa_and_nonnull")) found = BUILTIN_ISA_IF_PRESENT;
  if (str_is(call->name, "dyn_cast_or_null")) found = BUILTIN_DYN_CAST_IF_PRESENT;
  Text name = {.arena = c->ods->arena};
  for (uint32_t i = 0; found == NOT_FOUND && i < COUNT_OF(patterns) * PART_COUNT; i++) {
    name.count = 0;
    call->part = i % PART_COUNT;
    message_add(&name, patterns[i / PART_COUNT], parts[call->part]);
    if (str_equal(text_str(&name), call->name)) found = BUILTIN_LIST + i / PART_COUNT;
  }
  call->builtin = found == NOT_FOUND ? BUILTIN_NONE : found;
}

// A C++ class, an ODS constraint or trait, or an op.
static const ClassTest *compile_class(Compiler *c) {
  Ods *ods = c->ods;
  Str written = compile_qualified_name(c);
  Str name = unqualified(written);
  compile_expect(c, ">");
  ClassTest *test = NEW(ods->arena, ClassTest);
  *test =
      (ClassTest){name, class_constraint(ods, name), .is_attribute = str_ends_with(name, "Attr")};
  if (test->constraint || c->has_failed) return test;

  if (str_is(name, "SymbolOpInterface")) name = str_of("Symbol");
  Declaration *declaration = find_declaration(ods, name, false);
  const Item *item = declaration ? declared_value(ods, declaration) : &unset_item;
  Str kind = get_string(ods, item, "trait");
  if (item_is(item, "Constraint")) {
    test->constraint = compile_constraint(ods, item);
    test->is_attribute = item_is(item, "AttrConstraint");
  } else if (item_is(item, "Trait") && (trait_bit(kind) || item_is(item, "OpInterface"))) {
    test->op_kind = terminated(ods, kind);
    test->is_interface = !trait_bit(kind);
  } else {
    const Name *op = op_of_class(ods, written);
    if (op)
      test->op_kind = terminated(ods, op->str);
    else
      compile_fail(c, written, "the class '%S' is not known");
  }
  return test;
}

// Whether the receiver may have a field or a method of that name.
static bool is_member(Compiler *c, const Node *receiver, Str name) {
  const OpDef *owner = c->program->owner;
  bool is_raw;
  if (!want_member(c->ods, name)) return false;
  return !owner || receiver->kind != NODE_SELF || find_method(owner, name) ||
         find_accessor(owner, name, &is_raw);
}

static void check_builtin(Compiler *c, const Node *call, uint32_t count) {
  Builtin builtin = call->builtin;
  if (builtin == BUILTIN_NONE)
    compile_fail(c, call->name, "there is no function, method or field accessor '%S'");
  else if (count < argument_counts[builtin].least || count > argument_counts[builtin].most)
    compile_fail(c, call->name, "'%S' is given the wrong number of arguments");
  else if (!call->test && builtin >= BUILTIN_ISA && builtin <= BUILTIN_HAS_TRAIT)
    compile_fail(c, call->name, "'%S' needs a class, as in <IntegerAttr>");
}

Node *compile_call(Compiler *c, Node *receiver, Str name) {
  Node *call = new_node(c, NODE_CALL, NULL, NULL);
  call->name = name;
  find_builtin(c, call);
  if (cursor_accept(&c->cursor, "<")) call->test = compile_class(c);
  // A SymbolTableCollection only caches, so it stands for nothing.
  if (call->builtin == BUILTIN_LOOKUP)
    receiver = NULL;
  else if (!receiver && call->builtin >= BUILTIN_PARENT_OF_TYPE)
    receiver = new_node(c, NODE_SELF, NULL, NULL);
  call->a = receiver;

  uint32_t count = receiver != NULL;
  Node **link = receiver ? &receiver->next : &call->a;
  compile_expect(c, "(");
  if (!cursor_accept(&c->cursor, ")")) {
    do {
      *link = compile_expression(c);
      link = &(*link)->next;
      if (++count > ARGUMENT_LIMIT) compile_fail(c, name, "'%S' is given too many arguments");
    } while (cursor_accept(&c->cursor, ","));
    compile_expect(c, ")");
  }
  bool may_be_member = receiver && is_member(c, receiver, name);
  if (!may_be_member)
    check_builtin(c, call, count);
  else if (call->builtin != BUILTIN_NONE && (count < argument_counts[call->builtin].least ||
                                             (!call->test && call->builtin <= BUILTIN_HAS_TRAIT)))
    call->builtin = BUILTIN_NONE;
  return call;
}
