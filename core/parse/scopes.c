#include "parse/scopes.h"
#include "ir/difference.h"

#include <stdlib.h>

#include "parse/op_state.h"

typedef struct {
  ValueList values; // A guess has no values, and stands for any number of them.
  uint32_t at;
  uint32_t isolation; // The isolated scope that sees it; 0 if the name is not defined.
} Definition;

// A value that is used ahead of its definition.
typedef struct Forward {
  struct Forward *outer; // Of the same name, outside the isolated scope.
  struct ValueName *name;
  Value value;
  uint32_t at, isolation;
  bool is_settled;
} Forward;

// The binding of `%name`. A forward `%name#1` is bound to that whole spelling.
typedef struct ValueName {
  Definition definition;
  Forward *forward;
  bool has_numbered_forward;
} ValueName;

// A definition that an inner one of the same name hides.
typedef struct {
  Definition outer;
  uint32_t by; // That one's place in Scopes.definitions.
} Hidden;

// The binding of `^name`.
typedef struct BlockName {
  struct BlockName *outer;
  Name *name;
  Block *block;
  uint32_t at, region;
  bool is_defined;
} BlockName;

typedef struct Scopes {
  VEC(ValueName *) definitions;
  VEC(Hidden) hidden;
  VEC(Forward *) forwards;
  VEC(BlockName *) blocks;
  uint32_t serial; // Numbers scopes across chunks, so that no stale binding is ever seen.
  uint32_t isolation, region;
  uint32_t lenient_from; // Names from before this offset may be redefined.
  uint32_t lost_at;      // Where a definition was last lost.
} Scopes;

void start_scopes(Parser *p) {
  if (!p->scopes) p->scopes = NEW(p->arena, Scopes);
  p->scopes->isolation = ++p->scopes->serial;
  p->scopes->forwards.count = 0;
  p->scopes->lost_at = 0;
}

Scope open_scope(Parser *p, ScopeKind kind) {
  Scopes *s = p->scopes;
  Scope outer = {s->definitions.count, s->forwards.count, s->blocks.count,
                 s->isolation,         s->region,         s->lenient_from};
  s->region = ++s->serial;
  if (kind == SCOPE_ISOLATED) s->isolation = s->serial;
  if (kind == SCOPE_LENIENT) s->lenient_from = here(p);
  return outer;
}

static inline ValueName *value_name(Parser *p, Name *name) {
  if (UNLIKELY(!name->binding)) name->binding = arena_alloc_dense(p->arena, sizeof(ValueName));
  return name->binding;
}

static ValueName *numbered_name(Parser *p, Name *name, uint32_t number) {
  if (number == 0) return value_name(p, name);
  return value_name(p, intern(p->doc, message(p->arena, "%N#%u", name, number)));
}

static inline Forward *visible_forward(const Scopes *s, const ValueName *name) {
  Forward *forward = name->forward;
  return forward && forward->isolation == s->isolation ? forward : NULL;
}

static void unbind(Forward *forward) {
  if (forward->name->forward == forward) forward->name->forward = forward->outer;
}

// MLIR prints all the errors of such a check, not only the first.
static void report_undefined(Parser *p, bool is_first_failure, Code code, uint32_t at,
                             const char *message) {
  bool op_has_failed = p->op_has_failed;
  OpState *op = p->op;
  Token token = p->token;
  p->op = NULL;
  p->op_has_failed = false;
  p->token.kind = TOKEN_END;
  p->ops->shares_batch = is_first_failure;
  parse_error(p, code, at, "%s", message);
  p->ops->shares_batch = false;
  p->token = token;
  p->op = op;
  p->op_has_failed = op_has_failed;
}

uint32_t definition_count(const Parser *p) { return p->scopes->definitions.count; }

void undo_definitions(Parser *p, uint32_t count) {
  Scopes *s = p->scopes;
  while (s->definitions.count > count) {
    ValueName *name = VEC_POP(s->definitions);
    bool hides = s->hidden.count && VEC_LAST(s->hidden).by == s->definitions.count;
    name->definition = hides ? VEC_POP(s->hidden).outer : (Definition){0};
  }
}

void close_scope(Parser *p, Scope scope, bool ends_function) {
  Scopes *s = p->scopes;
  undo_definitions(p, scope.definitions);
  bool is_first_failure = !p->failure;
  for (uint32_t i = scope.blocks; i < s->blocks.count; i++) {
    BlockName *name = s->blocks.items[i];
    name->name->binding = name->outer;
    if (name->is_defined) continue;
    report_undefined(p, is_first_failure, CODE_UNDEFINED_BLOCK, name->at,
                     "reference to an undefined block");
  }
  bool excuses = ends_function && p->op && s->lost_at >= p->op->op->range.from && s->lost_at;
  if (excuses || s->isolation != scope.isolation) {
    for (uint32_t i = s->forwards.count; i-- > scope.forwards;) {
      unbind(s->forwards.items[i]);
    }
    if (excuses) s->forwards.count = scope.forwards;
  }
  if (excuses) s->lost_at = 0;
  s->blocks.count = scope.blocks;
  s->isolation = scope.isolation;
  s->region = scope.region;
  s->lenient_from = scope.lenient_from;
}

static int compare_forwards(const void *left, const void *right) {
  uint32_t a = (*(Forward *const *)left)->at;
  uint32_t b = (*(Forward *const *)right)->at;
  return (a > b) - (a < b);
}

void finish_scopes(Parser *p) {
  Scopes *s = p->scopes;
  uint32_t count = 0;
  for (uint32_t i = 0; i < s->forwards.count && !s->lost_at; i++) {
    Forward *forward = s->forwards.items[i];
    if (forward->is_settled) continue;
    s->forwards.items[i] = s->forwards.items[count];
    s->forwards.items[count++] = forward;
  }
  // An op may look its operands up after its regions, but MLIR reports them in source order.
  if (count) qsort(s->forwards.items, count, sizeof(void *), compare_forwards);
  bool is_first_failure = !p->failure;
  for (uint32_t i = 0; i < count; i++) {
    report_undefined(p, is_first_failure, CODE_UNDEFINED_VALUE, s->forwards.items[i]->at,
                     "use of undeclared SSA value name");
  }
}

void lose_definition(Parser *p) { p->scopes->lost_at = here(p) + 1; }

// What a use holds when the definition's own type is unknown or is spelled otherwise.
static Value *with_type(Parser *p, const Value *definition, const Type *type) {
  Value *value = NEW(p->arena, Value);
  if (definition) *value = *definition;
  value->type = type;
  return value;
}

static void note_at(Parser *p, uint32_t at, const char *format, const Type *type) {
  Token token;
  lex(p->text, at, p->end, &token);
  diagnostic_note(p->doc, last_parse_error(p), site_at(token.range), format, type);
}

static COLD void report_other_type(Parser *p, Operand operand, const Type *type, const Type *prior,
                                   uint32_t prior_at) {
  parse_error(p, CODE_VALUE_TYPE_MISMATCH, operand.at,
              "use of value '%N' expects different type than prior uses: %T vs %T", operand.name,
              type, prior);
  note_at(p, prior_at, "prior use here", NULL);
  Diagnostic *error = last_parse_error(p);
  if (error->is_dropped) return;
  Str difference = describe_difference(p->arena, type, prior);
  diagnostic_explain(
      p->doc, error, "A value has one type. %N is used here as %t, but on line %u it is %t.%s%S%s",
      operand.name, type, lines_position(&p->doc->lines, prior_at).line, prior,
      difference.length ? " They part at " : "", difference, difference.length ? "." : "");
}

static Value *use_ahead(Parser *p, Operand operand, const Type *type) {
  Scopes *s = p->scopes;
  ValueName *name = numbered_name(p, operand.name, operand.number);
  Forward *forward = visible_forward(s, name);
  if (!forward) {
    forward = NEW(p->arena, Forward);
    *forward = (Forward){name->forward, name, {.type = type}, operand.at, s->isolation, false};
    name->forward = forward;
    value_name(p, operand.name)->has_numbered_forward |= operand.number > 0;
    VEC_PUSH(p->arena, s->forwards, forward);
  } else if (!types_match(forward->value.type, type)) {
    report_other_type(p, operand, type, forward->value.type, forward->at);
    return with_type(p, NULL, type);
  }
  return &forward->value;
}

static __attribute__((noinline)) Value *use_with_care(Parser *p, Name *name, uint32_t number,
                                                      uint32_t at, const Type *type) {
  Operand operand = {name, number, at};
  Definition *definition = &value_name(p, operand.name)->definition;
  if (definition->isolation != p->scopes->isolation) return use_ahead(p, operand, type);
  if (operand.number < definition->values.count) {
    const Value *value = definition->values.items[operand.number];
    if (!types_match(value->type, type)) {
      report_other_type(p, operand, type, value->type, definition->at);
      // Either side may be the mistake, so later uses are not held to this type.
      definition->values.count = 0;
    }
    return with_type(p, value, type);
  }
  if (definition->values.count > 0) {
    parse_error(p, CODE_UNDEFINED_VALUE, operand.at, "reference to invalid result number");
  }
  return with_type(p, NULL, type);
}

Value *use_value(Parser *p, Name *name, uint32_t number, uint32_t at, const Type *type) {
  const ValueName *binding = name->binding;
  if (LIKELY(binding && binding->definition.isolation == p->scopes->isolation &&
             number < binding->definition.values.count)) {
    Value *value = binding->definition.values.items[number];
    if (LIKELY(value->type == type)) return value;
  }
  return use_with_care(p, name, number, at, type);
}

static INLINE void bind(Parser *p, ValueName *name, uint32_t at, Value **values, uint32_t count) {
  Scopes *s = p->scopes;
  if (UNLIKELY(name->definition.isolation))
    VEC_PUSH(p->arena, s->hidden, (Hidden){name->definition, s->definitions.count});
  VEC_PUSH(p->arena, s->definitions, name);
  name->definition = (Definition){{values, count}, at, s->isolation};
}

static bool is_taken(const Scopes *s, const ValueName *name) {
  return name->definition.isolation == s->isolation && name->definition.at >= s->lenient_from;
}

static void settle_forward(Parser *p, Name *name, uint32_t at, uint32_t number,
                           const Value *value) {
  Forward *forward = visible_forward(p->scopes, numbered_name(p, name, number));
  if (!forward || forward->at < p->scopes->lenient_from) return;
  const Type *type = forward->value.type;
  if (!types_match(type, value->type)) {
    parse_error(p, CODE_VALUE_TYPE_MISMATCH, at, "definition of SSA value '%N#%u' has type %T",
                name, number, value->type);
    note_at(p, forward->at, "previously used here with type %T", type);
  } else {
    forward->value = *value;
    forward->value.type = type;
  }
  forward->is_settled = true;
  unbind(forward);
}

static __attribute__((noinline)) void define_with_care(Parser *p, Name *name, uint32_t at,
                                                       Value **items, uint32_t given) {
  ValueList values = {items, given};
  ValueName *binding = name->binding;
  if (is_taken(p->scopes, binding)) {
    parse_error(p, CODE_VALUE_REDEFINED, at, "redefinition of SSA value '%N'", name);
    note_at(p, binding->definition.at, "previously defined here", NULL);
    lose_definition(p);
    values.count = 0;
  }
  uint32_t count = binding->has_numbered_forward ? values.count : values.count > 0;
  for (uint32_t i = 0; i < count; i++) settle_forward(p, name, at, i, values.items[i]);
  bind(p, binding, at, values.items, values.count);
}

void define_values(Parser *p, Name *name, uint32_t at, Value **values, uint32_t count) {
  ValueName *binding = value_name(p, name);
  if (UNLIKELY(binding->definition.isolation || binding->forward ||
               binding->has_numbered_forward)) {
    define_with_care(p, name, at, values, count);
  } else {
    bind(p, binding, at, values, count);
  }
}

void define_entry_argument(Parser *p, Operand operand, Value **value) {
  ValueName *name = value_name(p, operand.name);
  const Forward *forward = visible_forward(p->scopes, name);
  if (forward && forward->at < p->scopes->lenient_from) forward = NULL;
  if (UNLIKELY(forward || is_taken(p->scopes, name))) {
    parse_error(p, CODE_VALUE_REDEFINED, operand.at, "region entry argument '%N' is already in use",
                operand.name);
    note_at(p, forward ? forward->at : name->definition.at, "previously referenced here", NULL);
  }
  define_values(p, operand.name, operand.at, value, 1);
}

void define_guess(Parser *p, Name *name, uint32_t at) { bind(p, value_name(p, name), at, NULL, 0); }

static BlockName *block_name(Parser *p, Name *name, uint32_t at, Block *fresh) {
  BlockName *binding = name->binding;
  if (binding && binding->region == p->scopes->region) return binding;
  BlockName *inner = NEW(p->arena, BlockName);
  *inner = (BlockName){binding, name, fresh, at, p->scopes->region, false};
  if (!fresh) inner->block = NEW(p->arena, Block);
  VEC_PUSH(p->arena, p->scopes->blocks, inner);
  return name->binding = inner;
}

Block *use_block(Parser *p, Name *name, uint32_t at) {
  Block *block = block_name(p, name, at, NULL)->block;
  block->has_predecessor = true;
  return block;
}

Block *define_block(Parser *p, Name *name, uint32_t at, Block *fresh) {
  BlockName *binding = block_name(p, name, at, fresh);
  if (binding->is_defined) {
    parse_error(p, CODE_BLOCK_REDEFINED, at, "redefinition of block '%N'", name);
    return fresh;
  }
  binding->is_defined = true;
  return binding->block;
}
