SCRIPT_READER = tests/games/scripted_read.c tests/games/scripted_read.h

check_PROGRAMS += tests/games/scripted.test
tests_games_scripted_test_SOURCES = \
	tests/games/scripted.c \
	tests/games/scripted_check.c \
	tests/games/scripted_check.h \
	$(SCRIPT_READER)

EXTRA_DIST += tests/games/README
