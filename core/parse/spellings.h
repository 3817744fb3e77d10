// Most bytes of real IR are long types, attributes and dictionaries, written again and again.
// Within a chunk one spelling has one meaning, so it is parsed once and afterwards only compared.
#ifndef SYMSCOPE_PARSE_SPELLINGS_H
#define SYMSCOPE_PARSE_SPELLINGS_H

#include "parse/parser.h"
#include "support/key_map.h"

typedef enum { SPELLS_TYPE = 1, SPELLS_ATTRIBUTE, SPELLS_ENTRIES } SpellingKind;

typedef struct {
  KeyMap tree;
  uint32_t era; // How often it has started over.
} Spellings;

// Where a spelling that was not known starts, and where it would be kept.
typedef struct {
  uint64_t key; // 0 if it is not to be kept.
  uint32_t at, reference_count, era;
} NewSpelling;

// If a known spelling starts at the current token, consumes it and gives what it came to.
const void *recall_spelling(Parser *p, SpellingKind kind, NewSpelling *fresh);
// Whether remember_spelling would keep what has been read since `fresh`.
bool can_remember(const Parser *p, const NewSpelling *fresh);
// Takes a NULL `value`.
void remember_spelling(Parser *p, const NewSpelling *fresh, const void *value);
void forget_spellings(Parser *p);

#endif
