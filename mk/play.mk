libtableside_a_SOURCES += \
	src/game/apply.c \
	src/game/diff.c \
	src/game/fields.c \
	src/game/fields.h \
	src/game/shape.c \
	src/game/shape.h \
	src/game/token.c \
	src/game/token.h \
	src/game/validate.c \
	src/play/archive.c \
	src/play/archive.h \
	src/play/block.c \
	src/play/block.h \
	src/play/gamefile.c \
	src/play/gamefile.h \
	src/play/history.c \
	src/play/history.h \
	src/play/materials.c \
	src/play/materials.h \
	src/play/recap.c \
	src/play/recap.h \
	src/play/session.c \
	src/play/session.h \
	src/play/session_file.c \
	src/play/session_parts.h \
	src/play/stopwatch.c \
	src/play/stopwatch.h \
	src/play/transcript.h \
	src/play/transcript_read.c \
	src/play/transcript_write.c

check_PROGRAMS += \
	tests/game/fields.test \
	tests/play/archive.test \
	tests/play/damage.test \
	tests/play/faults.test \
	tests/play/format.test \
	tests/play/recap.test \
	tests/play/session.test
libsupport_a_SOURCES += tests/play/table.c tests/play/table.h
dist_man_MANS += man/tableside-game.5
EXTRA_DIST += tests/play/format-1.game
