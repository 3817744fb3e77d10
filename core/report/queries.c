#include "report/queries.h"

typedef struct {
  Json json;
  QueryWriter *writer;
  const Query *query;
} Job;

static void run(void *argument) {
  Job *job = argument;
  job->writer(&job->json, job->query);
  text_add_char(&job->json.out, 0);
}

Str run_query(Document *doc, QueryWriter *writer, const Query *query) {
  Job job = {{.doc = doc, .out.arena = &doc->arena}, writer, query};
  if (!arena_guard(&doc->arena, run, &job)) return (Str){0};
  return (Str){job.json.out.items, job.json.out.count - 1};
}
