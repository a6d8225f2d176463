libtableside_a_SOURCES += \
	src/base/arena.c \
	src/base/arena.h \
	src/base/dice.c \
	src/base/dice.h \
	src/base/error.c \
	src/base/error.h \
	src/base/file.c \
	src/base/file.h \
	src/base/lookup.c \
	src/base/lookup.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/name.c \
	src/base/name.h \
	src/base/pool.c \
	src/base/pool.h \
	src/base/random.c \
	src/base/random.h \
	src/base/text.c \
	src/base/text.h \
	src/base/utf8.c \
	src/base/utf8.h \
	src/base/vec.c \
	src/base/vec.h \
	src/base/words.c \
	src/base/words.h
