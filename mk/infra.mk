SCRIPT_READER = tests/games/scripted_read.c tests/games/scripted_read.h

check_PROGRAMS += tests/games/scripted.test
tests_games_scripted_test_SOURCES = \
	tests/games/scripted.c \
	tests/games/scripted_check.c \
	tests/games/scripted_check.h \
	$(SCRIPT_READER)

check_PROGRAMS += tests/games/scripted_rows.test
tests_games_scripted_rows_test_SOURCES = tests/games/scripted_rows.c $(SCRIPT_READER)

RANDOM_PLAY = \
	tests/games/random_meddler.c \
	tests/games/random_player.c \
	tests/games/random_player.h \
	tests/games/random_referee.c \
	tests/games/random_referee.h

check_PROGRAMS += tests/games/random.test
tests_games_random_test_SOURCES = tests/games/random.c $(RANDOM_PLAY)

EXTRA_DIST += tests/games/README

check_PROGRAMS += tests/project/layers.test
EXTRA_DIST += tests/project/installed.sh

# clang-tidy and clangd find this by themselves.
compile_flags.txt: Makefile $(BUILT_SOURCES)
	$(AM_V_GEN)printf '%s\n' $(DEFS) $(AM_CPPFLAGS) $(CPPFLAGS) $(AM_CFLAGS) >$@
CLEANFILES += compile_flags.txt

.PHONY: test-programs
test-programs: $(check_PROGRAMS) $(EXTRA_PROGRAMS)
