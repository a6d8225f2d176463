/* What the fuzz targets share. Each is linked with libFuzzer, or with replay.c for make check. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/random.h"
#include "play/session.h"

#include <stdint.h>

/* Each target defines these two. The name is that of its folder in corpus. */
extern const char fuzz_target[];
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, which both libFuzzer and Check report, unless it holds. */
void fuzz_require(bool holds, const char *problem);
/* A refusal must say something, and nothing that a terminal would obey. */
void fuzz_check_error(const struct error *error);
extern const struct warnings fuzz_warnings;

/* Puts the bytes in a file that is alone in its folder, and gives its path. */
const char *fuzz_file(const void *data, size_t size);
/* For players A, B, C and D. NULL if the chart file, which may be NULL, is refused. */
struct session *fuzz_new_game(const char *variants, const char *chart_file);
/* These two play under the referee of the random games. */
void fuzz_submit(struct session *session, const char *line);
void fuzz_play_on(struct session *session, struct random *random, int commands);

#endif
