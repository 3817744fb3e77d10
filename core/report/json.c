#include "report/json.h"

static void begin_value(Json *json, const char *key) {
  Text *out = &json->out;
  if (out->count && VEC_LAST(*out) != '{' && VEC_LAST(*out) != '[') text_add_char(out, ',');
  if (!key) return;
  text_add_char(out, '"');
  text_add(out, key);
  text_add(out, "\":");
}

void json_open(Json *json, const char *key, char bracket) {
  begin_value(json, key);
  text_add_char(&json->out, bracket);
}

void json_close(Json *json, char bracket) { text_add_char(&json->out, bracket); }

void json_null(Json *json, const char *key) {
  begin_value(json, key);
  text_add(&json->out, "null");
}

void json_bool(Json *json, const char *key, bool value) {
  begin_value(json, key);
  text_add(&json->out, value ? "true" : "false");
}

void json_number(Json *json, const char *key, uint64_t value) {
  begin_value(json, key);
  text_add_unsigned(&json->out, value);
}

void json_index(Json *json, const char *key, uint32_t index) {
  if (index == NOT_FOUND) {
    json_null(json, key);
  } else {
    json_number(json, key, index);
  }
}

// The length of the well-formed multi-byte character at `at`, or 0.
static uint32_t sequence_length(Str text, uint32_t at) {
  const uint8_t *bytes = (const uint8_t *)text.text + at;
  uint32_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
  if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || length > text.length - at) return 0;
  uint32_t code = bytes[0] & (0x7FU >> length);
  for (uint32_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return 0;
    code = code << 6 | (bytes[i] & 0x3FU);
  }
  bool is_overlong = code < (length == 4 ? 0x10000U : length == 3 ? 0x800U : 0x80U);
  return is_overlong || code > 0x10FFFF || code >> 11 == 0xD800 >> 11 ? 0 : length;
}

void json_str(Json *json, const char *key, Str value) {
  Text *out = &json->out;
  json_open(json, key, '"');
  for (uint32_t at = 0, length; at < value.length; at += length ? length : 1) {
    uint8_t byte = (uint8_t)value.text[at];
    length = byte < 0x80 ? 1 : sequence_length(value, at);
    if (length == 0) {
      text_add(out, "\\ufffd");
    } else if (byte < ' ' || byte == '"' || byte == '\\') {
      message_add(out, "\\u00%u%c", byte / 16U, "0123456789abcdef"[byte % 16]);
    } else {
      text_add_str(out, str_slice(value, at, at + length));
    }
  }
  text_add_char(out, '"');
}

void json_text(Json *json, const char *key, const char *value) {
  json_str(json, key, str_of(value));
}

void json_str_or_null(Json *json, const char *key, Str value) {
  if (value.length) {
    json_str(json, key, value);
  } else {
    json_null(json, key);
  }
}

void json_range_in(Json *json, const char *key, Lines *lines, Range range) {
  bool converts = json->doc->options.utf16_offsets;
  json_open(json, key, '{');
  json_number(json, "from", converts ? lines_to_utf16(lines, range.from) : range.from);
  json_number(json, "to", converts ? lines_to_utf16(lines, range.to) : range.to);
  json_close(json, '}');
}

void json_range(Json *json, const char *key, Range range) {
  json_range_in(json, key, &json->doc->lines, range);
}
