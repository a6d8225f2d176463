tableside_SOURCES += \
	src/cli/cards.c \
	src/cli/cards.h \
	src/cli/check.c \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/deck.c \
	src/cli/deck.h \
	src/cli/games.c \
	src/cli/histogram.c \
	src/cli/histogram.h \
	src/cli/import.c \
	src/cli/json.c \
	src/cli/json.h \
	src/cli/main.c \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/report.c \
	src/cli/report.h \
	src/cli/report_json.c \
	src/cli/roll.c \
	src/cli/run.c \
	src/cli/script.c \
	src/cli/script.h \
	src/cli/stats.c
