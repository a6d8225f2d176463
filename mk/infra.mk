dist_bashcompletion_DATA = src/cli/completion/tableside.bash
dist_zshcompletion_DATA = src/cli/completion/_tableside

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

dist-hook:
	cd $(srcdir) && find tests/games -name '*.txt' -o -name '*.deck' -o -name '*.yaml' | \
		tar -cf - -T - | (cd '$(abs_top_builddir)' && cd '$(distdir)' && tar -xf -)

check_PROGRAMS += tests/project/bootstrap.test tests/project/layers.test
EXTRA_DIST += tests/project/installed.sh

# clang-tidy and clangd find this by themselves.
compile_flags.txt: Makefile $(BUILT_SOURCES)
	$(AM_V_GEN)printf '%s\n' $(DEFS) $(AM_CPPFLAGS) $(CPPFLAGS) $(AM_CFLAGS) >$@
CLEANFILES += compile_flags.txt

BENCHMARKS = tests/bench/bare.bench tests/bench/long_game.bench tests/bench/measure.bench
tests_bench_bare_bench_LDADD = $(CURSES_LIBS)
tests_bench_long_game_bench_SOURCES = tests/bench/long_game.c $(RANDOM_PLAY)
tests_bench_long_game_bench_LDADD = libtableside.a $(SYSTEM_LIBS)
tests_bench_measure_bench_SOURCES = tests/bench/measure.c tests/bench/child.c tests/bench/child.h
tests_bench_measure_bench_LDADD = libtableside.a
EXTRA_DIST += tests/bench/README

# The games go beside the build and not in /tmp, which may be no disk at all.
BENCH_HOME = $(abs_top_builddir)/bench-home
IDLE_SECONDS = 120
.PHONY: bench
bench: all $(BENCHMARKS)
	@rm -rf '$(BENCH_HOME)' && mkdir '$(BENCH_HOME)'
	@for count in 0 5000 50000; do \
		tests/bench/long_game.bench bench-home/$$count.game $$count || exit; done
	@HOME='$(BENCH_HOME)' tests/bench/measure.bench ./tableside tests/bench/bare.bench \
		bench-home/0.game bench-home/5000.game bench-home/50000.game $(IDLE_SECONDS)
	@rm -rf '$(BENCH_HOME)'

# A fuzz target is linked twice: as a test that replays its corpus, and by run.sh with libFuzzer.
FUZZ = tests/fuzz/fuzz.c tests/fuzz/fuzz.h $(RANDOM_PLAY)
FUZZERS =
EXTRA_DIST += tests/fuzz/README tests/fuzz/corpus tests/fuzz/run.sh

check_PROGRAMS += tests/fuzz/chart.test
tests_fuzz_chart_test_SOURCES = tests/fuzz/chart.c tests/fuzz/replay.c $(FUZZ)
FUZZERS += tests/fuzz/chart.fuzzer
tests_fuzz_chart_fuzzer_SOURCES = tests/fuzz/chart.c $(FUZZ)

check_PROGRAMS += tests/fuzz/command.test
tests_fuzz_command_test_SOURCES = tests/fuzz/command.c tests/fuzz/replay.c $(FUZZ)
FUZZERS += tests/fuzz/command.fuzzer
tests_fuzz_command_fuzzer_SOURCES = tests/fuzz/command.c $(FUZZ)

check_PROGRAMS += tests/fuzz/decklist.test
tests_fuzz_decklist_test_SOURCES = tests/fuzz/decklist.c tests/fuzz/replay.c $(FUZZ)
FUZZERS += tests/fuzz/decklist.fuzzer
tests_fuzz_decklist_fuzzer_SOURCES = tests/fuzz/decklist.c $(FUZZ)

check_PROGRAMS += tests/fuzz/dice.test
tests_fuzz_dice_test_SOURCES = tests/fuzz/dice.c tests/fuzz/replay.c $(FUZZ)
FUZZERS += tests/fuzz/dice.fuzzer
tests_fuzz_dice_fuzzer_SOURCES = tests/fuzz/dice.c $(FUZZ)

check_PROGRAMS += tests/fuzz/game.test
tests_fuzz_game_test_SOURCES = tests/fuzz/game.c tests/fuzz/replay.c $(FUZZ)
FUZZERS += tests/fuzz/game.fuzzer
tests_fuzz_game_fuzzer_SOURCES = tests/fuzz/game.c $(FUZZ)

EXTRA_PROGRAMS = $(BENCHMARKS) $(FUZZERS)
CLEANFILES += $(EXTRA_PROGRAMS)

# Builds without running, for .ci/run.
.PHONY: test-programs
test-programs: $(check_PROGRAMS) $(BENCHMARKS)
