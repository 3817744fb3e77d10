// Most ops of real IR are written like an earlier one, but for their names. Such an op gets the
// parts that the earlier one got, and only its names are read. The result is the same as if it had
// been parsed, so whatever has another effect, such as a region or a warning, is never repeated.
#ifndef SYMSCOPE_PARSE_REPEATS_H
#define SYMSCOPE_PARSE_REPEATS_H

#include "parse/patterns.h"

// A shorter chunk has too little to repeat.
enum { SHORTEST_TO_REPEAT = 4096 };

typedef struct Repeat Repeat;

// How things stood where a stretch starts.
typedef struct {
  Setting setting;
  Vacancy vacancy;
  uint32_t from, result_names, arguments, map_count, side_effects;
} Sighting;

// For each chunk, since aliases mean what they do only there.
void start_repeats(Parser *p);

// At the start of an op. If it repeats an earlier one, takes its result names and moves on to its
// location.
const Repeat *find_repeated_op(Parser *p, Sighting *sighting);
void name_repeated_op(const Parser *p, Op *op, const Repeat *repeat);
// Adds its parts, once it has been begun.
void repeat_parts(Parser *p, const Repeat *repeat);
// For one that was not found, once it has been read that far.
void remember_parts(Parser *p, const Sighting *sighting);

#endif
