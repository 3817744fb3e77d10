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

// MLIR's printer numbers these names in order, so an array finds them with no cache miss.
Name *intern_source(Document *doc, Range range) {
  static const uint8_t prefix_lengths[] = {1, 4, 3, 4};
  const char *text = doc->source.text + range.from;
  uint32_t length = range.to - range.from;
  uint32_t family = text[0] == '%'                                 ? memcmp(text, "%arg", 4) == 0
                    : memcmp(text, "^b", 2) == 0 && text[2] == 'b' ? 2
                    : memcmp(text, "#loc", 4) == 0                 ? 3
                                                                   : NOT_FOUND;
  uint32_t prefix = family == NOT_FOUND ? length : prefix_lengths[family];
  uint32_t number = prefix < length ? plain_number(doc, text + prefix, length - prefix) : NOT_FOUND;
  if (number == NOT_FOUND) return names_intern_in_place(&doc->arena, &doc->names, text, length);
  while (UNLIKELY(doc->numbered[family].count <= number))
    VEC_PUSH(&doc->arena, doc->numbered[family], NULL);
  Name **name = &doc->numbered[family].items[number];
  return LIKELY(*name) ? *name : (*name = name_create(&doc->arena, text, length));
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
