// Compiles the statements of the verifier language.
#include "ods/program_compiler.h"

// A body that was written for a C++ compiler is passed over; any other is held to the language.
Node *compile_fail(Compiler *c, Str at, const char *problem) {
  Ods *ods = c->ods;
  if (!c->has_failed) {
    Str reason = message(ods->arena, problem, at);
    if (ods->has_includes || str_find(c->program->code, 0, "::") != NOT_FOUND)
      ods_warn(ods, at, "C++ is not run, so what rests on '%S' goes unchecked: %S",
               c->program->name, reason);
    else
      ods_error(ods, at, "%S", reason);
  }
  c->has_failed = true;
  c->cursor = cursor_start(unset_item.text);
  return new_node(c, NODE_NULL, NULL, NULL);
}

void compile_expect(Compiler *c, const char *word) {
  if (cursor_accept(&c->cursor, word)) return;
  Str problem = message(c->ods->arena, "expected '%s', but found %s", word,
                        c->cursor.word.length ? "'%S'" : "the end");
  compile_fail(c, c->cursor.word, terminated(c->ods, problem));
}

Node *new_node(Compiler *c, NodeKind kind, Node *a, Node *b) {
  Node *node = NEW(c->ods->arena, Node);
  *node = (Node){.kind = kind, .a = a, .b = b};
  return node;
}

bool compile_enter(Compiler *c) {
  if (!c->has_failed && ods_enter(c->ods, c->cursor.word)) return true;
  c->has_failed = true;
  c->cursor = cursor_start(unset_item.text);
  return false;
}

static uint32_t declare_variable(Compiler *c, Str name) {
  if (c->variable_count == VARIABLE_LIMIT) {
    compile_fail(c, name, "there are too many variables at '%S'");
    return 0;
  }
  c->variables[c->variable_count++] = name;
  if (c->variable_count > c->program->variable_count)
    c->program->variable_count = c->variable_count;
  return c->variable_count - 1;
}

// Consumes `Type name` and the `follower` after it, if they are next. The type is ignored.
static bool accept_declaration(Compiler *c, const char *follower, Str *name) {
  Cursor ahead = c->cursor;
  uint32_t names = 0;
  bool ends_in_name = false;
  for (bool is_qualified = false; ahead.word.length;) {
    if (names && str_is(ahead.word, "<")) cursor_skip_group(&ahead, '<', '>');
    bool is_name = cursor_at_name(&ahead);
    if (!is_name && str_word_index(":: * & &&", ahead.word) == NOT_FOUND) break;
    names += is_name && !is_qualified;
    ends_in_name = is_name;
    is_qualified = names && str_is(ahead.word, "::");
    *name = ahead.word;
    cursor_next(&ahead);
  }
  if (!ods_spend(c->ods, (size_t)(ahead.word.text - c->cursor.word.text))) return false;
  if (names < 2 || !ends_in_name || !cursor_accept(&ahead, follower)) return false;
  c->cursor = ahead;
  return true;
}

static Node *compile_declaration_or_expression(Compiler *c) {
  Str name;
  if (!accept_declaration(c, "=", &name)) return compile_expression(c);
  Node *node = new_node(c, NODE_ASSIGN, compile_expression(c), NULL);
  node->number = declare_variable(c, name);
  return node;
}

static Node *compile_statement(Compiler *c);

static Node *compile_block(Compiler *c) {
  Node *block = new_node(c, NODE_BLOCK, NULL, NULL);
  for (Node **link = &block->a; c->cursor.word.length && !str_is(c->cursor.word, "}");
       link = &(*link)->next)
    *link = compile_statement(c);
  return block;
}

static Node *compile_if(Compiler *c) {
  compile_expect(c, "(");
  Node *node = new_node(c, NODE_IF, compile_declaration_or_expression(c), NULL);
  compile_expect(c, ")");
  node->b = compile_statement(c);
  if (cursor_accept(&c->cursor, "else")) node->c = compile_statement(c);
  return node;
}

static Node *compile_for(Compiler *c) {
  Str name;
  Node *loop = new_node(c, NODE_EACH, NULL, NULL);
  Node *whole = loop;
  compile_expect(c, "(");
  if (accept_declaration(c, ":", &name)) {
    loop->a = compile_expression(c);
    loop->number = declare_variable(c, name);
  } else {
    whole = new_node(c, NODE_BLOCK, compile_declaration_or_expression(c), NULL);
    whole->a->next = loop;
    loop->kind = NODE_LOOP;
    compile_expect(c, ";");
    loop->a = compile_expression(c);
    compile_expect(c, ";");
    loop->c = compile_expression(c);
  }
  compile_expect(c, ")");
  loop->b = compile_statement(c);
  return whole;
}

static Node *compile_simple_statement(Compiler *c) {
  Cursor *cursor = &c->cursor;
  Node *node;
  if (cursor_accept(cursor, "return"))
    node = new_node(c, NODE_RETURN, compile_expression(c), NULL);
  else if (cursor_accept(cursor, "break"))
    node = new_node(c, NODE_BREAK, NULL, NULL);
  else if (cursor_accept(cursor, "continue"))
    node = new_node(c, NODE_CONTINUE, NULL, NULL);
  else
    node = compile_declaration_or_expression(c);
  compile_expect(c, ";");
  return node;
}

static Node *compile_statement(Compiler *c) {
  if (!compile_enter(c)) return new_node(c, NODE_NULL, NULL, NULL);
  uint32_t outer_variables = c->variable_count;
  Node *node;
  if (cursor_accept(&c->cursor, "{")) {
    node = compile_block(c);
    compile_expect(c, "}");
  } else if (cursor_accept(&c->cursor, "if")) {
    node = compile_if(c);
  } else if (cursor_accept(&c->cursor, "for")) {
    node = compile_for(c);
  } else {
    node = compile_simple_statement(c);
    outer_variables = c->variable_count;
  }
  c->variable_count = outer_variables;
  ods_leave(c->ods);
  return node;
}

// Each parameter is named by the last word before its comma.
static void declare_parameters(Compiler *c) {
  for (Cursor cursor = cursor_start(c->program->parameters); cursor.word.length;) {
    Str name = cursor.word;
    cursor_next(&cursor);
    if (!cursor.word.length || cursor_accept(&cursor, ",")) declare_variable(c, name);
  }
}

// Whether every way through it ends in a `return`.
static bool returns(const Node *node) {
  if (!node) return false;
  if (node->kind == NODE_IF) return returns(node->b) && returns(node->c);
  for (const Node *each = node->kind == NODE_BLOCK ? node->a : NULL; each; each = each->next)
    if (returns(each)) return true;
  return node->kind == NODE_RETURN;
}

static void compile_program(Ods *ods, Program *program) {
  ods->subject = program->name;
  if (!ods_spend(ods, (size_t)program->code.length * sizeof(Node))) return;
  Compiler c = {ods, program, .cursor = cursor_start(program->code)};
  declare_parameters(&c);
  const Node *body = compile_block(&c);
  if (c.cursor.word.length) compile_fail(&c, c.cursor.word, "this '%S' closes nothing");
  if (!returns(body)) compile_fail(&c, program->name, "'%S' must end with a 'return'");
  if (!c.has_failed) program->body = body;
}

void compile_programs(Ods *ods, uint32_t first) {
  while (ods->uncompiled.count > first) compile_program(ods, VEC_POP(ods->uncompiled));
}
