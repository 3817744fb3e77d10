// The names of values and blocks, and references to those that are defined further down.
#ifndef SYMSCOPE_PARSE_SCOPES_H
#define SYMSCOPE_PARSE_SCOPES_H

#include "parse/parser.h"

typedef enum {
  SCOPE_PLAIN,    // Sees the names outside it, and may not redefine them.
  SCOPE_ISOLATED, // Does not see them.
  SCOPE_LENIENT,  // Sees them but may redefine them: whether its op isolates is not known.
} ScopeKind;

// What to go back to when a scope ends.
typedef struct {
  uint32_t definitions, forwards, blocks;
  uint32_t isolation, region, lenient_from;
} Scope;

void start_scopes(Parser *p);
// Reports the values that were never defined.
void finish_scopes(Parser *p);

Scope open_scope(Parser *p, ScopeKind kind);
// Reports the blocks that were never defined. `ends_function`: no value leaves this scope.
void close_scope(Parser *p, Scope scope, bool ends_function);

// Never NULL: after an error it stands in for the value.
Value *use_value(Parser *p, Name *name, uint32_t number, uint32_t at, const Type *type);
// `values` must stay where they are.
void define_values(Parser *p, Name *name, uint32_t at, Value **values, uint32_t count);
void define_entry_argument(Parser *p, Operand operand, Value **value);
// For a name that the op may or may not define. Nothing is known of its values.
void define_guess(Parser *p, Name *name, uint32_t at);
// Forgets the values that were defined after `definition_count` gave `count`.
uint32_t definition_count(const Parser *p);
void undo_definitions(Parser *p, uint32_t count);
// Says that a mistake may have cost a definition, so that its uses are not reported as well.
void lose_definition(Parser *p);

Block *use_block(Parser *p, Name *name, uint32_t at);
// The block that the label names: `fresh`, unless it was used ahead. Reports a second label.
Block *define_block(Parser *p, Name *name, uint32_t at, Block *fresh);

#endif
