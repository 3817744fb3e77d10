// Compiles the expressions of the verifier language.
#include "ods/program_compiler.h"

// In the order of NodeKind.
static const char binary_operators[] = "|| && == != < > <= >= << + - * / %";
static const uint8_t precedences[] = {1, 2, 3, 3, 4, 4, 4, 4, 5, 6, 6, 7, 7, 7};

static Node *number_node(Compiler *c, int64_t number) {
  Node *node = new_node(c, NODE_NUMBER, NULL, NULL);
  node->number = number;
  return node;
}

static Node *written_from(const Compiler *c, const char *start, Node *node) {
  if (!c->has_failed) node->text = (Str){start, (uint32_t)(c->cursor.previous_end - start)};
  return node;
}

Str compile_qualified_name(Compiler *c) {
  Cursor *cursor = &c->cursor;
  cursor_accept(cursor, "::");
  const char *start = cursor->word.text;
  do {
    if (!cursor_at_name(cursor)) compile_fail(c, cursor->word, "expected a name, but found '%S'");
    cursor_next(cursor);
  } while (cursor_accept(cursor, "::"));
  return (Str){start, c->has_failed ? 0 : (uint32_t)(cursor->previous_end - start)};
}

static Node *compile_name(Compiler *c) {
  Str name = compile_qualified_name(c);
  for (uint32_t i = c->variable_count; i--;) {
    if (!str_equal(c->variables[i], name)) continue;
    Node *variable = number_node(c, i);
    variable->kind = NODE_VARIABLE;
    return variable;
  }
  uint32_t truth = str_word_index("false true", name);
  if (truth != NOT_FOUND) return number_node(c, truth);
  if (str_is(name, "nullptr")) return new_node(c, NODE_NULL, NULL, NULL);
  if (str_word_index("this $_op op", name) != NOT_FOUND) return new_node(c, NODE_SELF, NULL, NULL);
  if (str_is(c->cursor.word, "(") || str_is(c->cursor.word, "<"))
    return compile_call(c, NULL, unqualified(name));
  return compile_fail(c, name, "'%S' is not defined");
}

static Node *compile_string(Compiler *c) {
  Node *node = new_node(c, NODE_STRING, NULL, NULL);
  Text text = {.arena = c->ods->arena};
  for (; c->cursor.word.length > 1 && *c->cursor.word.text == '"'; cursor_next(&c->cursor))
    text_add_str(&text, decode_string(c->ods, c->cursor.word));
  node->name = text_str(&text);
  return node;
}

static Node *compile_primary(Compiler *c) {
  Cursor *cursor = &c->cursor;
  Str word = cursor->word;
  if (cursor_at_name(cursor) || str_is(word, "::")) return compile_name(c);
  if (word.length > 1 && *word.text == '"') return compile_string(c);
  cursor_next(cursor);
  if (word.length && is_digit(*word.text)) return number_node(c, decode_number(word));
  if (word.length == 3 && *word.text == '\'') {
    Node *character = new_node(c, NODE_STRING, NULL, NULL);
    character->name = str_slice(word, 1, 2);
    return character;
  }
  if (!str_is(word, "(")) return compile_fail(c, word, "expected a value, but found '%S'");
  Node *inner = compile_expression(c);
  compile_expect(c, ")");
  return inner;
}

static Node *assign(Compiler *c, const Node *variable, Node *value) {
  if (variable->kind != NODE_VARIABLE)
    return compile_fail(c, variable->text, "'%S' is not a variable, so it cannot be changed");
  Node *node = new_node(c, NODE_ASSIGN, value, NULL);
  node->number = variable->number;
  return node;
}

static Node *add_to(Compiler *c, Node *variable, Node *amount) {
  return assign(c, variable, new_node(c, NODE_ADD, variable, amount));
}

static Node *compile_postfix(Compiler *c) {
  Cursor *cursor = &c->cursor;
  const char *start = cursor->word.text;
  for (Node *node = compile_primary(c);;) {
    written_from(c, start, node);
    if (cursor_accept(cursor, ".") || cursor_accept(cursor, "->")) {
      cursor_accept(cursor, "template");
      node = compile_call(c, node, compile_qualified_name(c));
    } else if (cursor_accept(cursor, "[")) {
      node = new_node(c, NODE_INDEX, node, compile_expression(c));
      compile_expect(c, "]");
    } else if (cursor_accept(cursor, "++")) {
      node = new_node(c, NODE_SUBTRACT, add_to(c, node, number_node(c, 1)), number_node(c, 1));
    } else {
      return node;
    }
  }
}

static Node *compile_unary(Compiler *c) {
  Cursor *cursor = &c->cursor;
  const char *start = cursor->word.text;
  if (!compile_enter(c)) return number_node(c, 0);
  Node *node;
  if (cursor_accept(cursor, "!"))
    node = new_node(c, NODE_NOT, compile_unary(c), NULL);
  else if (cursor_accept(cursor, "*"))
    node = new_node(c, NODE_UNWRAP, compile_unary(c), NULL);
  else if (cursor_accept(cursor, "-"))
    node = new_node(c, NODE_SUBTRACT, number_node(c, 0), compile_unary(c));
  else if (cursor_accept(cursor, "++"))
    node = add_to(c, compile_unary(c), number_node(c, 1));
  else
    node = compile_postfix(c);
  ods_leave(c->ods);
  return written_from(c, start, node);
}

static Node *compile_binary(Compiler *c, uint32_t least_precedence) {
  const char *start = c->cursor.word.text;
  for (Node *left = compile_unary(c);;) {
    uint32_t kind = str_word_index(binary_operators, c->cursor.word);
    if (kind == NOT_FOUND || precedences[kind] < least_precedence) return left;
    cursor_next(&c->cursor);
    left =
        written_from(c, start, new_node(c, kind, left, compile_binary(c, precedences[kind] + 1U)));
  }
}

Node *compile_expression(Compiler *c) {
  if (!compile_enter(c)) return number_node(c, 0);
  Node *node = compile_binary(c, 0);
  if (cursor_accept(&c->cursor, "?")) {
    node = new_node(c, NODE_IF, node, compile_expression(c));
    compile_expect(c, ":");
    node->c = compile_expression(c);
  } else if (cursor_accept(&c->cursor, "=")) {
    node = assign(c, node, compile_expression(c));
  } else if (cursor_accept(&c->cursor, "+=")) {
    node = add_to(c, node, compile_expression(c));
  }
  ods_leave(c->ods);
  return node;
}
