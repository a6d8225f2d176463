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

EXTRA_PROGRAMS = tests/bench/bare.bench tests/bench/long_game.bench tests/bench/measure.bench
tests_bench_bare_bench_LDADD = $(CURSES_LIBS)
tests_bench_long_game_bench_SOURCES = tests/bench/long_game.c $(RANDOM_PLAY)
tests_bench_long_game_bench_LDADD = libtableside.a $(SYSTEM_LIBS)
tests_bench_measure_bench_SOURCES = tests/bench/measure.c tests/bench/child.c tests/bench/child.h
tests_bench_measure_bench_LDADD = libtableside.a
CLEANFILES += $(EXTRA_PROGRAMS)
EXTRA_DIST += tests/bench/README

# The games go beside the build and not in /tmp, which may be no disk at all.
BENCH_HOME = $(abs_top_builddir)/bench-home
IDLE_SECONDS = 120
.PHONY: bench
bench: all tests/bench/bare.bench tests/bench/long_game.bench tests/bench/measure.bench
	@rm -rf '$(BENCH_HOME)' && mkdir '$(BENCH_HOME)'
	@for count in 0 5000 50000; do \
		tests/bench/long_game.bench bench-home/$$count.game $$count || exit; done
	@HOME='$(BENCH_HOME)' tests/bench/measure.bench ./tableside tests/bench/bare.bench \
		bench-home/0.game bench-home/5000.game bench-home/50000.game $(IDLE_SECONDS)
	@rm -rf '$(BENCH_HOME)'
