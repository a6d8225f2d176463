libtableside_a_SOURCES += \
	src/game/apply.c \
	src/game/diff.c \
	src/game/fields.c \
	src/game/fields.h \
	src/game/shape.c \
	src/game/shape.h \
	src/game/token.c \
	src/game/token.h \
	src/game/validate.c

check_PROGRAMS += \
	tests/game/fields.test
