libtableside_a_SOURCES += \
	src/play/command.c \
	src/play/command.h \
	src/play/session.c \
	src/play/session.h \
	src/play/session_file.c \
	src/play/session_parts.h \
	src/play/sources.c \
	src/play/sources.h \
	src/play/stopwatch.c \
	src/play/stopwatch.h
