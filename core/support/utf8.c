#include "support/utf8.h"

Character utf8_at(Str text, uint32_t at) {
  const uint8_t *bytes = (const uint8_t *)text.text + at;
  uint8_t lead = bytes[0];
  if (lead < 0x80) return (Character){1, lead};
  if (lead < 0xC2 || lead > 0xF4) return (Character){1, NOT_FOUND};
  uint32_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  uint32_t code = lead & (0x7FU >> length);
  // The second byte's range rules out overlong forms, surrogates and all past U+10FFFF.
  uint32_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint32_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (uint32_t i = 1; i < length; i++, low = 0x80, high = 0xBF) {
    if (i == text.length - at || bytes[i] < low || bytes[i] > high)
      return (Character){i, NOT_FOUND};
    code = code << 6 | (bytes[i] & 0x3FU);
  }
  return (Character){length, code};
}
