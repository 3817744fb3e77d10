// Compiles to a small automaton, all of whose states are followed at once.
#include "lit/pattern.h"

#include "ir/message.h"

enum { STEP_LIMIT = 20000, GROUP_LIMIT = 100, COUNT_LIMIT = 255, UNBOUNDED = COUNT_LIMIT + 1 };

typedef enum { STEP_BYTE, STEP_ANY, STEP_SET, STEP_START, STEP_END, STEP_FORK, STEP_JUMP } StepKind;

// A byte, the index of a set, or the distance to another step, so that steps can be copied.
typedef struct {
  StepKind kind;
  int32_t operand;
} Step;

typedef struct {
  uint8_t bits[32];
} ByteSet;

struct Pattern {
  VEC(Step) steps; // To get past the last one is to match.
  VEC(ByteSet) sets;
  uint32_t *reached; // For each step, the last round that reached it.
  uint32_t *states[2];
  uint32_t round;
};

typedef struct {
  Arena *arena;
  Pattern *pattern;
  Str rest;
  uint32_t depth, groups;
  const char *error; // The first.
} Compiler;

static const char bad_count[] = "invalid repetition count(s)";
static const char bad_range[] = "invalid character range";
static const char bad_repeat[] = "repetition-operator operand invalid";
static const char open_bracket[] = "brackets ([ ]) not balanced";
static const char open_group[] = "parentheses not balanced";
static const char too_large[] = "out of memory";

static void require(Compiler *c, bool condition, const char *error) {
  if (condition) return;
  if (!c->error) c->error = error;
  c->rest.length = 0;
}

static char peek(const Compiler *c, uint32_t ahead) {
  if (ahead >= c->rest.length) return '\0';
  return c->rest.text[ahead];
}

static char take(Compiler *c) {
  char next = peek(c, 0);
  if (c->rest.length) c->rest = str_slice(c->rest, 1, c->rest.length);
  return next;
}

static bool take_if(Compiler *c, char wanted) { return peek(c, 0) == wanted && take(c); }

static int32_t size(const Compiler *c) { return (int32_t)c->pattern->steps.count; }

static void insert(Compiler *c, int32_t at, StepKind kind, int32_t operand) {
  VEC_PUSH(c->arena, c->pattern->steps, (Step){0});
  Step *step = c->pattern->steps.items + at;
  memmove(step + 1, step, (size_t)(size(c) - 1 - at) * sizeof *step);
  *step = (Step){kind, operand};
}

static void add(Compiler *c, StepKind kind, int32_t operand) { insert(c, size(c), kind, operand); }

static void include(ByteSet *set, uint8_t low, uint8_t high) {
  for (uint32_t byte = low; byte <= high; byte++) set->bits[byte / 8] |= (uint8_t)(1 << byte % 8);
}

// At the `[:` of `[:alpha:]`.
static void read_class(Compiler *c, ByteSet *set) {
  static const char names[] =
      "alnum alpha blank cntrl digit graph lower print punct space upper xdigit";
  static const char ranges[][9] = {"09AZaz",   "AZaz",   "\t\t  ", "\x01\x1F\x7F\x7F",
                                   "09",       "!~",     "az",     " ~",
                                   "!/:@[`{~", "\t\r  ", "AZ",     "09AFaf"};
  uint32_t end = str_find(c->rest, 2, ":]");
  uint32_t index = end == NOT_FOUND ? end : str_word_index(names, str_slice(c->rest, 2, end));
  require(c, index != NOT_FOUND, "invalid character class");
  if (index == NOT_FOUND) return;
  for (const char *pair = ranges[index]; *pair; pair += 2) {
    include(set, (uint8_t)pair[0], (uint8_t)pair[1]);
  }
  c->rest = str_slice(c->rest, end + 2, c->rest.length);
}

// `a`, `[.a.]` or `[=a=]`.
static uint8_t read_member(Compiler *c) {
  char mark = peek(c, 1);
  if (peek(c, 0) != '[' || (mark != '.' && mark != '=')) return (uint8_t)take(c);
  take(c);
  take(c);
  char member = take(c);
  require(c, take_if(c, mark) && take_if(c, ']'), "invalid collating element");
  return (uint8_t)member;
}

static void compile_set(Compiler *c) {
  ByteSet set = {0};
  bool is_negated = take_if(c, '^');
  for (bool is_first = true; c->rest.length && (is_first || peek(c, 0) != ']'); is_first = false) {
    if (str_starts_with(c->rest, "[:")) {
      read_class(c, &set);
      continue;
    }
    require(c, is_first || peek(c, 0) != '-' || peek(c, 1) == ']', bad_range);
    uint8_t low = read_member(c);
    uint8_t high = peek(c, 1) && peek(c, 1) != ']' && take_if(c, '-') ? read_member(c) : low;
    require(c, low <= high, bad_range);
    include(&set, low, high);
  }
  require(c, take_if(c, ']'), open_bracket);
  for (size_t i = 0; is_negated && i < sizeof set.bits; i++) set.bits[i] ^= UINT8_MAX;
  add(c, STEP_SET, (int32_t)c->pattern->sets.count);
  VEC_PUSH(c->arena, c->pattern->sets, set);
}

static int32_t read_count(Compiler *c) {
  int32_t count = 0;
  while (is_digit(peek(c, 0)) && count <= COUNT_LIMIT) count = count * 10 + (take(c) - '0');
  require(c, count <= COUNT_LIMIT, bad_count);
  return count;
}

// Repeats the steps from `start` on.
static void repeat(Compiler *c, int32_t start, int32_t least, int32_t most) {
  int32_t length = size(c) - start;
  int32_t copies = most == UNBOUNDED ? least + 1 : most;
  require(c, start + (length + 1) * copies < STEP_LIMIT, too_large);
  if (c->error || length == 0) return;
  const Step *atom =
      arena_copy(c->arena, c->pattern->steps.items + start, (size_t)length * sizeof(Step));
  c->pattern->steps.count = (uint32_t)start;
  for (int32_t copy = 0; copy < copies; copy++) {
    if (copy >= least) add(c, STEP_FORK, length + 1 + (most == UNBOUNDED));
    for (int32_t i = 0; i < length; i++) add(c, atom[i].kind, atom[i].operand);
  }
  if (most == UNBOUNDED) add(c, STEP_JUMP, -length - 1);
}

static bool at_repetition(const Compiler *c) {
  char next = peek(c, 0);
  return next == '*' || next == '+' || next == '?' || (next == '{' && is_digit(peek(c, 1)));
}

static void compile_repetition(Compiler *c, int32_t start) {
  char mark = take(c);
  int32_t least = mark == '+';
  int32_t most = mark == '?' ? 1 : UNBOUNDED;
  if (mark == '{') {
    most = least = read_count(c);
    if (take_if(c, ',')) most = is_digit(peek(c, 0)) ? read_count(c) : UNBOUNDED;
    require(c, least <= most, bad_count);
    require(c, str_find(c->rest, 0, "}") != NOT_FOUND, "braces not balanced");
    require(c, take_if(c, '}'), bad_count);
  }
  repeat(c, start, least, most);
}

static void compile_choice(Compiler *c);

static void compile_escape(Compiler *c) {
  require(c, c->rest.length, "trailing backslash (\\)");
  char escaped = take(c);
  if (escaped < '1' || escaped > '9') {
    add(c, STEP_BYTE, (uint8_t)escaped);
    return;
  }
  // No automaton can match a back-reference, so it stands for any text.
  require(c, (uint32_t)(escaped - '0') <= c->groups, "invalid backreference number");
  add(c, STEP_ANY, 0);
  repeat(c, size(c) - 1, 0, UNBOUNDED);
}

static void compile_atom(Compiler *c) {
  int32_t start = size(c);
  require(c, !at_repetition(c), bad_repeat);
  require(c, start < STEP_LIMIT && c->depth < GROUP_LIMIT, too_large);
  char first = take(c);
  switch (first) {
  case '(':
    require(c, c->rest.length, open_group);
    c->depth++;
    if (peek(c, 0) != ')') compile_choice(c);
    c->depth--;
    c->groups++;
    require(c, take_if(c, ')'), open_group);
    break;
  case ')': require(c, false, open_group); break;
  case '^':
    require(c, !at_repetition(c), bad_repeat);
    add(c, STEP_START, 0);
    break;
  case '$': add(c, STEP_END, 0); break;
  case '.': add(c, STEP_ANY, 0); break;
  case '[': compile_set(c); break;
  case '\\': compile_escape(c); break;
  default: add(c, STEP_BYTE, (uint8_t)first);
  }
  if (at_repetition(c)) compile_repetition(c, start);
}

static void compile_choice(Compiler *c) {
  int32_t start = size(c);
  for (int32_t jump = -1;;) {
    const char *from = c->rest.text;
    while (c->rest.length && peek(c, 0) != '|' && (peek(c, 0) != ')' || c->depth == 0)) {
      compile_atom(c);
    }
    require(c, c->rest.text != from, "empty (sub)expression");
    if (jump >= 0) c->pattern->steps.items[jump].operand = size(c) - jump;
    if (!take_if(c, '|')) return;
    insert(c, start, STEP_FORK, size(c) - start + 2);
    jump = size(c);
    add(c, STEP_JUMP, 0);
  }
}

COLD Pattern *pattern_compile(Arena *arena, Str text, Str *error) {
  Pattern *pattern = NEW(arena, Pattern);
  Compiler c = {.arena = arena, .pattern = pattern};
  for (uint32_t at = 0; at < text.length;) {
    if (!str_starts_with(str_slice(text, at, text.length), "{{")) {
      add(&c, STEP_BYTE, (uint8_t)text.text[at++]);
      continue;
    }
    uint32_t end = str_find(text, at + 2, "}}");
    if (end == NOT_FOUND) {
      *error = str_of("found start of regex with no end '}}'");
      return NULL;
    }
    c.rest = str_slice(text, at + 2, end);
    compile_choice(&c);
    if (c.error) {
      *error = message(arena, "invalid regex: %s", c.error);
      return NULL;
    }
    at = end + 2;
  }
  uint32_t count = pattern->steps.count + 1;
  pattern->reached = NEW_ARRAY(arena, uint32_t, 3 * count);
  pattern->states[0] = pattern->reached + count;
  pattern->states[1] = pattern->states[0] + count;
  return pattern;
}

// Searching

typedef struct {
  uint32_t *items;
  uint32_t count, round;
} States;

static void reach(Pattern *pattern, States *states, uint32_t step) {
  if (pattern->reached[step] == states->round) return;
  pattern->reached[step] = states->round;
  states->items[states->count++] = step;
}

// Whether a state that is at `step` and at offset `at` goes on to the next step without a byte.
static bool passes(Step step, uint32_t at, Str text) {
  return step.kind == STEP_FORK || (step.kind == STEP_START && at == 0) ||
         (step.kind == STEP_END && at == text.length);
}

static bool consumes(const Pattern *pattern, Step step, uint8_t byte) {
  if (step.kind == STEP_SET)
    return pattern->sets.items[step.operand].bits[byte / 8] >> byte % 8 & 1;
  return step.kind == STEP_ANY || (step.kind == STEP_BYTE && step.operand == byte);
}

bool pattern_search(Pattern *pattern, Str text) {
  States now = {pattern->states[0], 0, ++pattern->round};
  for (uint32_t at = 0;; at++) {
    reach(pattern, &now, 0);
    for (uint32_t i = 0; i < now.count; i++) {
      uint32_t index = now.items[i];
      if (index == pattern->steps.count) return true;
      Step step = pattern->steps.items[index];
      if (step.kind >= STEP_FORK) reach(pattern, &now, index + (uint32_t)step.operand);
      if (passes(step, at, text)) reach(pattern, &now, index + 1);
    }
    if (at == text.length) return false;
    States next = {pattern->states[~at & 1], 0, ++pattern->round};
    for (uint32_t i = 0; i < now.count; i++) {
      Step step = pattern->steps.items[now.items[i]];
      if (consumes(pattern, step, (uint8_t)text.text[at])) reach(pattern, &next, now.items[i] + 1);
    }
    now = next;
  }
}
