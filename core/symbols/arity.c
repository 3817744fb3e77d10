#include "symbols/arity.h"

#include "parse/lexer.h"

// Goes through the tokens of an op, and counts its brackets.
typedef struct {
  const Document *doc;
  uint32_t end;
  Token token;
  int depth; // After the token.
} Cursor;

static bool step(Cursor *cursor) {
  lex(cursor->doc->source.text, cursor->token.range.to, cursor->doc->source.length, &cursor->token);
  int kind = cursor->token.kind;
  cursor->depth += kind == '(' || kind == '[' || kind == '{' || kind == '<';
  cursor->depth -= kind == ')' || kind == ']' || kind == '}' || kind == '>';
  return cursor->token.range.from < cursor->end;
}

// The items of the list whose `(` is the current token, or NOT_FOUND.
static uint32_t count_items(Cursor cursor) {
  uint32_t count = 0;
  while (step(&cursor) && cursor.token.kind != TOKEN_ELLIPSIS) {
    if (cursor.depth == 0) return cursor.token.kind == ')' ? count : NOT_FOUND;
    count += count == 0 || (cursor.depth == 1 && cursor.token.kind == ',');
  }
  return NOT_FOUND;
}

// In custom form a call ends with `: (types) -> types`.
static uint32_t count_operands(const Document *doc, const Op *call) {
  if (!(call->flags & OP_LOOSE)) return call->operands.count;
  Cursor cursor = {doc, call->range.to, {.range = call->name_range}};
  for (int previous = 0; step(&cursor); previous = cursor.token.kind) {
    if (previous == ':' && cursor.token.kind == '(' && cursor.depth == 1)
      return count_items(cursor);
  }
  return NOT_FOUND;
}

static uint32_t count_parameters(const Document *doc, const Op *function) {
  const Type *type = function->rare->function_type;
  if (type) return type->kind == TYPE_FUNCTION ? type->members.count : NOT_FOUND;
  if (!(function->flags & OP_LOOSE) || !op_has(function, TRAIT_FUNCTION)) return NOT_FOUND;
  Cursor cursor = {doc, function->range.to, {.range = function->rare->symbol->range}};
  return step(&cursor) && cursor.token.kind == '(' ? count_items(cursor) : NOT_FOUND;
}

void review_arity(Document *doc, const Use *use) {
  const Op *op = use->op;
  const Use *callee = op->rare->uses;
  while (callee->tracking != TRACKED && callee->next) callee = callee->next;
  // Among several references in a dictionary, the callee cannot be told.
  bool is_named_first =
      doc->source.text[skip_trivia(doc->source.text, op->name_range.to, doc->source.length)] == '@';
  if (use != callee || (use->next && !is_named_first) || (op->flags & OP_DAMAGED)) return;
  uint32_t given = count_operands(doc, op);
  uint32_t wanted = count_parameters(doc, use->referent);
  if (given == wanted || given == NOT_FOUND || wanted == NOT_FOUND) return;
  Diagnostic *warning =
      diagnostic_own(doc, SEVERITY_WARNING, CODE_SYMBOL_MISMATCH, site_at(use->range),
                     "'%O' has %u operand%s, but %A takes %u", op, given, given == 1 ? "" : "s",
                     use->reference, wanted);
  warning->op = op;
  diagnostic_note(doc, warning, site_at(use->referent->rare->symbol->range), "it is defined here");
}
