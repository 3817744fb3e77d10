// The known spellings form a tree, so that one is found without first looking for its end. The
// first eight bytes lead to a root. Where the text differs from a spelling, the place and the byte
// there lead to the next one to try. So each byte is compared once.
#include "parse/spellings.h"

#include "parse/value_parts.h"
#include "support/bytes.h"

enum { MOST = 8000 };
// What lies deeper is part of a spelling that is new, and is most often new too.
enum { DEEPEST = 3, SHORTEST = 8, LONGEST = 1 << 20 };

typedef struct {
  const char *text;
  const void *value;
  uint32_t length;
  // One that ends in a word takes in the byte after it, which shows that the word ends there.
  uint16_t follower, number;
} KnownSpelling;

static INLINE uint64_t root_key(SpellingKind kind, const char *text) {
  uint64_t head;
  memcpy(&head, text, sizeof head);
  return (uint64_t)kind << 62 | (head * 0x9E3779B97F4A7C15U) >> 2;
}

// `#a.b<c>` may go on with `: type`.
static bool may_go_on(const Parser *p, uint32_t end) {
  return at_token(p, TOKEN_HASH) && p->text[skip_trivia(p->text, end, p->end)] == ':';
}

const void *recall_spelling(Parser *p, SpellingKind kind, NewSpelling *fresh) {
  const Spellings *known = &p->values->spellings;
  const char *text = p->text + here(p);
  uint32_t left = p->end - here(p);
  *fresh = (NewSpelling){0, here(p), p->reference_count, known->era};
  // Inside a dialect's value, `!llvm.struct<"a">` may mean a struct around it.
  if (UNLIKELY(p->depth > DEEPEST || p->values->draft)) return NULL;

  uint64_t key = root_key(kind, text);
  uint32_t same = 0;
  for (const KnownSpelling *each; (each = key_map_find(&known->tree, key));) {
    same = first_difference(text, each->text, same, each->length < left ? each->length : left);
    if (same >= each->length && each->length <= left) {
      uint32_t end = here(p) + each->length - each->follower;
      if (UNLIKELY(may_go_on(p, end))) return NULL;
      skip_to(p, end);
      return each->value;
    }
    if (same >= left) return NULL;
    key = (uint64_t)each->number << 32 | same << 8 | (uint8_t)text[same];
    same++;
  }
  // A full table holds mostly what is never written again, so it starts over.
  if (UNLIKELY(known->tree.count == MOST)) {
    forget_spellings(p);
    return NULL;
  }
  fresh->key = key;
  return NULL;
}

// Each reference must be recorded where it is written, and each mistake reported.
bool can_remember(const Parser *p, const NewSpelling *fresh) {
  uint32_t length = p->previous_end - fresh->at;
  const Spellings *known = &p->values->spellings;
  return fresh->key && fresh->era == known->era && known->tree.count < MOST && !p->op_has_failed &&
         fresh->reference_count == p->reference_count && length >= SHORTEST && length < LONGEST &&
         p->previous_end < p->end;
}

void remember_spelling(Parser *p, const NewSpelling *fresh, const void *value) {
  Spellings *known = &p->values->spellings;
  // A part of it that begins alike may have taken the place.
  if (!value || !can_remember(p, fresh) || key_map_find(&known->tree, fresh->key)) return;
  bool follower = !strchr(">)]}", p->text[p->previous_end - 1]);
  KnownSpelling *spelling = arena_alloc_dense(p->arena, sizeof *spelling);
  *spelling = (KnownSpelling){p->text + fresh->at, value, p->previous_end - fresh->at + follower,
                              follower, (uint16_t)(known->tree.count + 1)};
  key_map_add(p->arena, &known->tree, fresh->key, spelling);
}

void forget_spellings(Parser *p) {
  key_map_clear(p->arena, &p->values->spellings.tree);
  p->values->spellings.era++;
}
