libtableside_a_SOURCES += \
	src/play/commands/answer.c \
	src/play/commands/answer.h \
	src/play/commands/call.c \
	src/play/commands/call.h \
	src/play/commands/effects.c \
	src/play/commands/history.c \
	src/play/commands/life.c \
	src/play/commands/planar.c \
	src/play/commands/players.c \
	src/play/commands/replay.c \
	src/play/commands/replay.h \
	src/play/commands/rewind.c \
	src/play/commands/rewind.h \
	src/play/commands/rolls.c \
	src/play/commands/slips.c \
	src/play/commands/slips.h \
	src/play/commands/table.c \
	src/play/commands/turns.c
