#include "ir/document.h"

#include "ir/message.h"

const char visibility_words[] = "public private nested";

uint32_t visibility_named(const Name *word) {
  return name_is(word, "private")  ? VISIBILITY_PRIVATE
         : name_is(word, "nested") ? VISIBILITY_NESTED
         : name_is(word, "public") ? VISIBILITY_PUBLIC
                                   : NOT_FOUND;
}

Name *intern(Document *doc, Str str) { return names_intern(&doc->arena, &doc->names, str); }

// The number that all the digits spell, or NOT_FOUND. No table of numbers outgrows the source.
static INLINE uint32_t plain_number(const Document *doc, const char *digits, uint32_t length) {
  enum { LONGEST = 7 };
  if (length - 1 >= LONGEST || (digits[0] == '0' && length > 1)) return NOT_FOUND;
  uint32_t number = 0;
  for (uint32_t i = 0; i < length; i++) {
    if (!is_digit(digits[i])) return NOT_FOUND;
    number = number * 10 + (uint32_t)(digits[i] - '0');
  }
  return number < doc->source.length / sizeof(Name *) / 2 ? number : NOT_FOUND;
}

static INLINE bool begins_with(const char *text, const char *prefix) {
  uint32_t word, wanted = 0, length = (uint32_t)strlen(prefix);
  memcpy(&word, text, sizeof word);
  memcpy(&wanted, prefix, length);
  return (word ^ wanted) << 8 * (sizeof word - length) == 0;
}

static __attribute__((noinline)) Name *add_numbered(Document *doc, uint32_t family, uint32_t number,
                                                    const char *text, uint32_t length) {
  while (doc->numbered[family].count <= number) VEC_PUSH(&doc->arena, doc->numbered[family], NULL);
  return doc->numbered[family].items[number] = name_create(&doc->arena, text, length);
}

// MLIR's printer numbers these names in order, so an array finds them with no cache miss.
Name *intern_between(Document *doc, uint32_t from, uint32_t to) {
  const char *text = doc->source.text + from;
  uint32_t length = to - from, family = 0, prefix = length;
  if (is_digit(text[1])) {
    if (text[0] == '%') prefix = 1;
  } else if (begins_with(text, "%arg")) {
    family = 1, prefix = 4;
  } else if (begins_with(text, "^bb")) {
    family = 2, prefix = 3;
  } else if (begins_with(text, "#loc")) {
    family = 3, prefix = 4;
  }
  uint32_t number = prefix < length ? plain_number(doc, text + prefix, length - prefix) : NOT_FOUND;
  if (number == NOT_FOUND) return names_intern_in_place(&doc->arena, &doc->names, text, length);
  Name *name = number < doc->numbered[family].count ? doc->numbered[family].items[number] : NULL;
  return name ? name : add_numbered(doc, family, number, text, length);
}

Name *intern_recent(Document *doc, const char *text, uint32_t length) {
  Name **recent = &doc->literals[hash_mix(0, (uintptr_t)text) % COUNT_OF(doc->literals)];
  if (!*recent || !name_spells(*recent, text, length)) *recent = intern(doc, (Str){text, length});
  return *recent;
}

const Chunk *document_chunk_at(const Document *doc, uint32_t offset) {
  uint32_t low = 0;
  for (uint32_t high = doc->chunks.count; high - low > 1;) {
    uint32_t middle = low + (high - low) / 2;
    *(doc->chunks.items[middle].range.from <= offset ? &low : &high) = middle;
  }
  return &doc->chunks.items[low];
}

Op *document_op_at(const Document *doc, uint32_t offset) {
  Op *innermost = NULL;
  for (uint32_t i = 0; i < doc->ops.count; i++) {
    Op *op = doc->ops.items[i];
    if (op->flags & OP_IMPLICIT) continue;
    if (op->range.from > offset) break;
    if (offset <= op->range.to) {
      innermost = op;
    } else {
      i = op->last_inside;
    }
  }
  return innermost;
}

uint32_t offset_out(Document *doc, uint32_t offset) {
  return doc->options.utf16_offsets ? lines_to_utf16(&doc->lines, offset) : offset;
}

uint32_t offset_in(Document *doc, uint32_t offset) {
  if (doc->options.utf16_offsets) return lines_from_utf16(&doc->lines, offset);
  return offset < doc->source.length ? offset : doc->source.length;
}

void note_unchecked(Document *doc, Op *op) {
  if (op->flags & OP_UNCHECKED) return;
  op->flags |= OP_UNCHECKED;
  OpInfo *counted = op->info->name->op;
  if (counted->unchecked_count++ == 0) VEC_PUSH(&doc->arena, doc->unchecked, counted);
  if (!doc->current_chunk->unchecked) doc->current_chunk->unchecked = counted;
}

const void *first_claim(Document *doc, uint32_t owner, Str key, const void *claimant) {
  Name *claim = names_intern(&doc->arena, &doc->claims, message(&doc->arena, "%u %S", owner, key));
  if (!claim->binding) claim->binding = (void *)claimant;
  return claim->binding;
}
