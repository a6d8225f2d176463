/* Runs a test file's suite and reports in TAP, so that make counts tests and not programs. */
#include "support/support.h"

#include <stdlib.h>

int main(void)
{
    support_start();
    SRunner *runner = srunner_create(test_suite());
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    support_stop();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
