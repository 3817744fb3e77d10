#include "report/json.h"

#include "support/utf8.h"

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

void json_str(Json *json, const char *key, Str value) {
  Text *out = &json->out;
  json_open(json, key, '"');
  for (uint32_t at = 0, length; at < value.length; at += length) {
    uint8_t byte = (uint8_t)value.text[at];
    Character character = utf8_at(value, at);
    length = character.length;
    if (character.code == NOT_FOUND) {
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
