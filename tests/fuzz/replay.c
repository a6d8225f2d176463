/* Gives a fuzz target each file of its corpus as a test, with any compiler. */
#include "support/support.h"

#include "base/file.h"
#include "fuzz/fuzz.h"

#include <glob.h>
#include <string.h>

static glob_t corpus;
static struct arena arena;

static void replay(int index)
{
    struct text bytes = {0};
    struct error error;
    ck_assert_msg(file_read(corpus.gl_pathv[index], &bytes, &error), "%s", error.message);
    setenv("FUZZ_FOLDER", support_temporary(""), 1);
    /* With no byte to spare, so that a sanitizer notices a read past the end. */
    uint8_t *data = mem_zeroed(bytes.length);
    memcpy(data, text_string(&bytes), bytes.length);
    LLVMFuzzerTestOneInput(data, bytes.length);
    free(data);
    text_free(&bytes);
}

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = support_suite(fuzz_target, &tests);
    glob(support_source(arena_format(&arena, "tests/fuzz/corpus/%s/*", fuzz_target)), 0, NULL,
         &corpus);
    for (int i = 0; i < (int)corpus.gl_pathc; i++)
        support_add_named(tests, strrchr(corpus.gl_pathv[i], '/') + 1, replay, i);
    return suite;
}
