// What is compared of a symbol, in a form that outlasts its document.
#include "parse/lexer.h"
#include "timeline/update.h"

// Walks over an op's tokens, less its locations.
typedef struct {
  Str text; // A zero byte follows it.
  Token token;
} Tokens;

static Str token_text(const Tokens *tokens) {
  return str_slice(tokens->text, tokens->token.range.from, tokens->token.range.to);
}

static bool step(Tokens *tokens) {
  lex(tokens->text.text, tokens->token.range.to, tokens->text.length, &tokens->token);
  return tokens->token.kind != TOKEN_END;
}

static void skip_group(Tokens *tokens, int open, int close) {
  for (uint32_t depth = 1; depth > 0 && step(tokens);) {
    depth += (uint32_t)((int)tokens->token.kind == open) - ((int)tokens->token.kind == close);
  }
}

static bool next_token(Tokens *tokens) {
  while (step(tokens)) {
    if (!str_is(token_text(tokens), "loc") || tokens->text.text[tokens->token.range.to] != '(')
      return true;
    step(tokens);
    skip_group(tokens, '(', ')');
  }
  return false;
}

static Tokens tokens_of(Arena *arena, Str text) {
  char *copy = arena_alloc_large(arena, (size_t)text.length + TEXT_PADDING);
  if (text.length) memcpy(copy, text.text, text.length);
  return (Tokens){.text = {copy, text.length}};
}

// One dump may have `#map` where the next spells it out.
static bool is_alias(const Tokens *tokens) {
  return (tokens->token.kind == TOKEN_HASH || tokens->token.kind == TOKEN_BANG) &&
         str_find(token_text(tokens), 0, ".") == NOT_FOUND &&
         tokens->text.text[tokens->token.range.to] != '<';
}

// `(%a: i32 {attribute}) -> i32 attributes {...}` as `(i32) -> i32`. Empty if it has an alias.
static Str skimmed_signature(Document *doc, const Op *op) {
  uint32_t end = op->rare->region_count ? op->rare->regions[op->rare->region_count - 1]->range.from
                                        : op->range.to;
  if (end <= op->rare->symbol->range.to || doc->source.text[op->rare->symbol->range.to] != '(')
    return (Str){0};
  Tokens tokens =
      tokens_of(&doc->arena, source_text(doc, (Range){op->rare->symbol->range.to, end}));
  Text out = {.arena = &doc->arena};
  for (int depth = 0; next_token(&tokens) && !str_is(token_text(&tokens), "attributes");) {
    depth += (tokens.token.kind == '(') - (tokens.token.kind == ')');
    if (tokens.token.kind == '{' && depth <= 0) break;
    if (is_alias(&tokens)) return (Str){0};
    if (tokens.token.kind == '{') {
      skip_group(&tokens, '{', '}');
    } else if (tokens.token.kind == TOKEN_VALUE) {
      if (tokens.text.text[tokens.token.range.to] == ':') step(&tokens);
    } else {
      uint32_t from = tokens.token.range.from;
      if (out.count && VEC_LAST(out) != '(' && is_space(tokens.text.text[from - 1]))
        text_add_char(&out, ' ');
      text_add_str(&out, token_text(&tokens));
    }
  }
  arena_release_large(&doc->arena, (char *)tokens.text.text);
  return text_str(&out);
}

// A function's type, or the one type among the attributes of a global.
static const Type *declared_type(const Op *op) {
  if (op->rare->function_type) return op->rare->function_type;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const Type *type = attr_held_type(op->attributes[i].value);
    if (type && op->attributes[i].is_inherent) return type;
  }
  return NULL;
}

// Most types are those of many symbols, so each is printed once in a dump.
static const Name *spelled_type(Update *update, const Type *type) {
  Arena *arena = &update->doc->arena;
  const void *key[] = {type};
  Name *entry = names_intern(arena, &update->spellings, (Str){(const char *)key, sizeof key});
  if (!entry->binding)
    entry->binding = (void *)slots_name(update->slots, message(arena, "%t", type));
  return entry->binding;
}

Facts facts_of(Update *update, const Op *op) {
  Facts facts = {.op = slots_name(update->slots, op->info->name->str)};
  if (!op->rare->symbol) return facts;
  facts.visibility = op->rare->symbol->visibility;
  facts.is_declaration = op_is_declaration(op);
  facts.is_skimmed = op->flags & OP_LOOSE;
  if (op->flags & OP_DAMAGED) return facts;
  if (facts.is_skimmed) {
    Str signature = skimmed_signature(update->doc, op);
    if (signature.length) facts.signature = slots_name(update->slots, signature);
  } else if (declared_type(op)) {
    facts.signature = spelled_type(update, declared_type(op));
  }
  return facts;
}

// FNV-1a.
static uint64_t hash_text(uint64_t hash, Str text) {
  for (uint32_t i = 0; i < text.length; i++) hash = (hash ^ (uint8_t)text.text[i]) * 0x100000001B3U;
  return hash * 31;
}

Likeness likeness_of(Arena *arena, Str text) {
  Likeness likeness = {1, 1, 1};
  Tokens tokens = tokens_of(arena, text);
  NameTable values = {0};
  bool is_name_next = false;
  for (Str own_name = {0}; next_token(&tokens);) {
    Str word = token_text(&tokens);
    if (tokens.token.kind == TOKEN_VALUE) {
      // In generic form values are numbered through the whole module, so only their order counts.
      Name *value = names_intern(arena, &values, word);
      if (!value->binding) value->binding = arena_copy(arena, &values.count, sizeof values.count);
      word = (Str){value->binding, sizeof values.count};
    }
    bool is_name =
        tokens.token.kind == TOKEN_SYMBOL || (is_name_next && tokens.token.kind == TOKEN_STRING);
    is_name_next = str_is(word, "sym_name") || (is_name_next && tokens.token.kind == '=');
    if (!own_name.length && str_word_index(visibility_words, word) != NOT_FOUND) continue;
    if (is_name && !own_name.length) own_name = word;
    likeness.shape = hash_text(likeness.shape, is_name ? str_of("@") : word);
    likeness.exact = hash_text(likeness.exact, str_equal(word, own_name) ? str_of("@") : word);
  }
  for (uint32_t at = 0; (at = str_find(text, at, "\n")) != NOT_FOUND; at++) likeness.lines++;
  arena_release_large(arena, (char *)tokens.text.text);
  return likeness;
}
